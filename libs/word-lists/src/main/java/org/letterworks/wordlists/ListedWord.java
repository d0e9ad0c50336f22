package org.letterworks.wordlists;

import org.jspecify.annotations.Nullable;

/**
 * A word of a list.
 *
 * @param line where it stands in the file, from 1
 * @param weight the sum over the rows that hold the word; null if none gives one
 */
public record ListedWord(
        String spelling,
        int line,
        @Nullable Double weight,
        @Nullable String wordClass,
        @Nullable String gloss,
        boolean blocked) {}
