/** Designs for the folds of evaluation-service's experiments. */
@NullMarked
package org.letterworks.design.folds;

import org.jspecify.annotations.NullMarked;
