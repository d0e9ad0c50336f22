/** The relation and multiway graphs, cut to a size that can be drawn. */
@NullMarked
package org.letterworks.chains.drawing;

import org.jspecify.annotations.NullMarked;
