/** The exact coverage of any cubes, word by word. */
@NullMarked
package org.letterworks.evaluation.evaluations;

import org.jspecify.annotations.NullMarked;
