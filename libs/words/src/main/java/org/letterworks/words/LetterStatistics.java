package org.letterworks.words;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;

/** How often each letter, pair of neighbours, position and vowel pattern occurs in words given as letter numbers. */
public final class LetterStatistics {

    private final long[] letters;
    private final long[][] bigrams;
    private final List<long[]> byPosition = new ArrayList<>();
    private final Map<String, Long> patterns = new HashMap<>();
    private long words;
    private long total;

    private LetterStatistics(int size) {
        letters = new long[size];
        bigrams = new long[size][size];
    }

    /** Counts in one pass, so the words may be made as they are asked for. */
    public static LetterStatistics of(Language language, Iterable<int[]> words) {
        LetterStatistics statistics = new LetterStatistics(language.letters().size());
        for (int[] word : words) {
            statistics.add(language, word);
        }
        return statistics;
    }

    private void add(Language language, int[] word) {
        while (byPosition.size() < word.length) {
            byPosition.add(new long[letters.length]);
        }
        char[] pattern = new char[word.length];
        for (int i = 0; i < word.length; i++) {
            letters[word[i]]++;
            byPosition.get(i)[word[i]]++;
            if (i > 0) {
                bigrams[word[i - 1]][word[i]]++;
            }
            pattern[i] = language.isVowel(word[i]) ? 'V' : 'C';
        }
        patterns.merge(new String(pattern), 1L, Long::sum);
        words++;
        total += word.length;
    }

    public long words() {
        return words;
    }

    /** The number of letters in all words together. */
    public long total() {
        return total;
    }

    public long count(int letter) {
        return letters[letter];
    }

    public long bigram(int first, int second) {
        return bigrams[first][second];
    }

    /** The length of the longest word. */
    public int positions() {
        return byPosition.size();
    }

    /** How many words have the letter at this position, counted from 0. */
    public long countAt(int position, int letter) {
        return position < byPosition.size() ? byPosition.get(position)[letter] : 0;
    }

    /** The number of words with each pattern of {@code C} and {@code V}. */
    public Map<String, Long> patterns() {
        return Collections.unmodifiableMap(patterns);
    }

    /** The number of words of each length that occurs. */
    public SortedMap<Integer, Long> lengths() {
        SortedMap<Integer, Long> lengths = new TreeMap<>();
        patterns.forEach((pattern, count) -> lengths.merge(pattern.length(), count, Long::sum));
        return lengths;
    }
}
