/** Languages, their letters, and the normal form of a word. */
@NullMarked
package org.letterworks.words;

import org.jspecify.annotations.NullMarked;
