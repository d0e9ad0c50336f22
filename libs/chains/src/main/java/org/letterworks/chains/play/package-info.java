/** Games in progress, the bots that play them, and simulations. */
@NullMarked
package org.letterworks.chains.play;

import org.jspecify.annotations.NullMarked;
