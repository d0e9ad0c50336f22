/** Which word may follow which: the built-in rules and their options. */
@NullMarked
package org.letterworks.chains.rules;

import org.jspecify.annotations.NullMarked;
