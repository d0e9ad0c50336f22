/** Lists that come by event, whole or in parts. */
@NullMarked
package org.letterworks.dataset.submissions;

import org.jspecify.annotations.NullMarked;
