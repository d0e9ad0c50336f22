/** Prints results and progress as text. */
@NullMarked
package org.letterworks.local.terminal;

import org.jspecify.annotations.NullMarked;
