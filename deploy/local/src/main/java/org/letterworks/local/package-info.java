/** What the local runner, the API client and the commands share. */
@NullMarked
package org.letterworks.local;

import org.jspecify.annotations.NullMarked;
