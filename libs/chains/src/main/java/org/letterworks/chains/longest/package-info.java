/** The longest chain, as an integer flow. */
@NullMarked
package org.letterworks.chains.longest;

import org.jspecify.annotations.NullMarked;
