/** Turns a file and what its sender says about it into a dataset. */
@NullMarked
package org.letterworks.dataset.importing;

import org.jspecify.annotations.NullMarked;
