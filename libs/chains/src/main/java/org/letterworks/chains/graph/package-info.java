/** A word list under a rule, as a multigraph of units with words for arcs. */
@NullMarked
package org.letterworks.chains.graph;

import org.jspecify.annotations.NullMarked;
