/** Cross-validation: designing on some words and scoring on the others. */
@NullMarked
package org.letterworks.cubes.validation;

import org.jspecify.annotations.NullMarked;
