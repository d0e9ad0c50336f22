/** Loads the native half of OR-Tools. */
@NullMarked
package org.letterworks.ortools;

import org.jspecify.annotations.NullMarked;
