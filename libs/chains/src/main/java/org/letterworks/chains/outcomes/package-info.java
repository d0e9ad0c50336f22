/** Who wins with best play. */
@NullMarked
package org.letterworks.chains.outcomes;

import org.jspecify.annotations.NullMarked;
