/** Exact counts of all games, by length. */
@NullMarked
package org.letterworks.chains.counting;

import org.jspecify.annotations.NullMarked;
