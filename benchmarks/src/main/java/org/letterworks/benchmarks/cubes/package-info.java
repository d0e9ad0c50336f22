/** The speed of scoring, and the coverage that the methods reach on the paper's lists. */
@NullMarked
package org.letterworks.benchmarks.cubes;

import org.jspecify.annotations.NullMarked;
