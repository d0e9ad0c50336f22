/** Spelling one word, and finding the cubes that a request names. */
@NullMarked
package org.letterworks.evaluation.spellings;

import org.jspecify.annotations.NullMarked;
