/** Designing cubes: the paper's methods, the search, and proofs. */
@NullMarked
package org.letterworks.cubes.design;

import org.jspecify.annotations.NullMarked;
