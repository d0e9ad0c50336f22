/** Follows each dataset's pipeline from the other services' events, and announces its end. */
@NullMarked
package org.letterworks.dataset.pipeline;

import org.jspecify.annotations.NullMarked;
