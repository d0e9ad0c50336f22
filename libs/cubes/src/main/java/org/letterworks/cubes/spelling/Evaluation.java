package org.letterworks.cubes.spelling;

import java.util.Collections;
import java.util.SortedMap;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * The exact coverage of a vocabulary, by matching each word.
 *
 * @param byLength keyed by the number of letters
 * @param weightedPercent the covered share of the words' weight, or null where all words count the same
 */
public record Evaluation(
        Coverage coverage,
        SortedMap<Integer, Coverage> byLength,
        @Nullable Double weightedPercent) {
    public static Evaluation of(Speller speller, Vocabulary words) {
        SortedMap<Integer, int[]> counts = new TreeMap<>();
        int covered = 0;
        double coveredWeight = 0;
        double totalWeight = 0;
        for (int word = 0; word < words.size(); word++) {
            int[] count = counts.computeIfAbsent(words.letters(word).length, length -> new int[2]);
            count[1]++;
            totalWeight += words.weight(word);
            if (speller.covers(words.letters(word))) {
                count[0]++;
                covered++;
                coveredWeight += words.weight(word);
            }
        }
        SortedMap<Integer, Coverage> byLength = new TreeMap<>();
        counts.forEach((length, count) -> byLength.put(length, Coverage.of(count[0], count[1])));
        return new Evaluation(
                Coverage.of(covered, words.size()),
                Collections.unmodifiableSortedMap(byLength),
                words.isWeighted() ? Coverage.percent(coveredWeight, totalWeight) : null);
    }
}
