package org.letterworks.wordlists;

import java.util.List;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.letterworks.words.Language;
import org.letterworks.words.Languages;

/**
 * What a sample shows of one column.
 *
 * @param words how many of its cells are words of the language
 * @param kinship how many more of them are everyday words of the language than of any one other language
 */
record ColumnProfile(
        int index,
        String name,
        @Nullable Terms role,
        int filled,
        int words,
        int distinct,
        double tokens,
        boolean numbers,
        boolean classes,
        long kinship) {

    private static final int ROWS = 300;

    static ColumnProfile of(Columns columns, int index, @Nullable Language language) {
        List<String> values = Columns.values(
                columns.body().subList(0, Math.min(ROWS, columns.body().size())), index);
        Cells cells = new Cells(language, false, values);
        List<String> words = values.stream()
                .filter(value -> !isBullet(value))
                .map(cells::spelling)
                .filter(Objects::nonNull)
                .toList();
        List<String> given =
                values.stream().filter(value -> !Terms.MISSING.has(value)).toList();
        return new ColumnProfile(
                index,
                columns.name(index),
                Terms.roleOf(columns.name(index)),
                values.size(),
                words.size(),
                Set.copyOf(words).size(),
                words.stream()
                        .mapToInt(word -> Text.tokens(word).size())
                        .average()
                        .orElse(0),
                Text.share(given, Numbers::isNumber) >= 0.7,
                Text.share(values, Terms.CLASSES::has) >= 0.6,
                language == null ? 0 : kinship(words, language));
    }

    private static boolean isBullet(String cell) {
        return Cells.withoutMarker(cell + " ").isEmpty();
    }

    private static long kinship(List<String> words, Language language) {
        LanguageProfile own = LanguageProfile.of(language);
        long others = Languages.all().stream()
                .map(LanguageProfile::of)
                .mapToLong(other -> words.stream()
                        .filter(word -> other.isCommon(word) && !own.isCommon(word))
                        .count())
                .max()
                .orElse(0);
        return words.stream().filter(own::isCommon).count() - others;
    }

    /** The share of its filled cells that are words. */
    double fit() {
        return filled == 0 ? 0 : (double) words / filled;
    }

    double variety() {
        return words == 0 ? 0 : (double) distinct / words;
    }
}
