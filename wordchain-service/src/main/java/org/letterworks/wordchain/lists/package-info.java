/** From datasets and a rule to the word list that is analysed or played. */
@NullMarked
package org.letterworks.wordchain.lists;

import org.jspecify.annotations.NullMarked;
