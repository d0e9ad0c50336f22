package org.letterworks.dataset.catalogue;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.dataset.chunks.Series;
import org.letterworks.wordlists.ListedWord;

/**
 * A word of a dataset.
 *
 * @param line where it stands in the file, from 1
 */
public record Word(
        String word,
        int line,
        @Nullable Double weight,
        @Nullable String wordClass,
        @Nullable String gloss,
        boolean blocked) {

    public static final Series<Word> SERIES = new Series<>("words", Word.class, word -> List.of(tag(word.blocked)));

    public static Word of(ListedWord word) {
        return new Word(word.spelling(), word.line(), word.weight(), word.wordClass(), word.gloss(), word.blocked());
    }

    static String tag(boolean blocked) {
        return blocked ? "blocked" : "allowed";
    }
}
