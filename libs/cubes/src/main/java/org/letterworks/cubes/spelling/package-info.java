/** Whether given cubes spell a word, how, and if not, why. */
@NullMarked
package org.letterworks.cubes.spelling;

import org.jspecify.annotations.NullMarked;
