/** How well units and words keep a game going. */
@NullMarked
package org.letterworks.chains.scores;

import org.jspecify.annotations.NullMarked;
