package org.letterworks.evaluation.evaluations;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.spelling.Speller;
import org.letterworks.evaluation.spellings.SpellingResult;
import org.letterworks.service.datasets.Dataset;

/**
 * One word of an evaluation; see {@link SpellingResult}.
 *
 * @param length in letters, as cubes count them
 * @param blocked whether the dataset marks it as unfit for children
 */
public record WordRow(
        String word,
        int length,
        boolean covered,
        @Nullable List<Integer> assignment,
        @Nullable String reason,
        SpellingResult.@Nullable Shortage shortage,
        boolean blocked) {

    static WordRow of(Dataset dataset, int index, Speller speller) {
        String word = dataset.words().get(index);
        int[] letters = dataset.language().faces(word);
        SpellingResult spelling = SpellingResult.of(speller.spell(letters));
        return new WordRow(
                word,
                letters.length,
                spelling.spellable(),
                spelling.assignment(),
                spelling.reason(),
                spelling.shortage(),
                dataset.isBlocked(index));
    }
}
