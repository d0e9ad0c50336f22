/** Stored games against a bot or between people. */
@NullMarked
package org.letterworks.wordchain.games;

import org.jspecify.annotations.NullMarked;
