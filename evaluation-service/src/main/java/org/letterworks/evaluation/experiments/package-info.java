/** Cross-validation of the design methods, with the designs made by design-service. */
@NullMarked
package org.letterworks.evaluation.experiments;

import org.jspecify.annotations.NullMarked;
