/** A client of the public HTTP API. */
@NullMarked
package org.letterworks.local.client;

import org.jspecify.annotations.NullMarked;
