package org.letterworks.cubes.scoring;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.IntStream;

/**
 * Demands laid out for scoring. Safe to share: each thread takes a {@link Scorer} of its own from the same tables.
 *
 * <p>The longest words are matched one by one, down to the first length that has words enough to pay for a table. That
 * length and all shorter ones go into batches, the longest words first.
 */
public final class WordTables {
    /** Words with equally many readings. The same bit stands for the same word in all columns. */
    record Batch(List<Columns> readings, Tally tally) {}

    private record Word(Demand demand, long weight) {}

    /** The programme doubles with each letter, in memory as in time. */
    private static final int LONGEST_BATCHED = 11;
    /** Words up to this length are matched one by one only while they are few. */
    private static final int SURELY_BATCHED = 8;
    /** They take about 120 bytes each. */
    private static final int MOST_MATCHINGS = 600_000;
    /** Costs are in passes over one long. A pass costs this much to start, so short passes are poor value. */
    private static final int START_COST = 48;

    private static final int MATCHING_COST = 30;

    private final List<Batch> batches = new ArrayList<>();
    private final List<Word> loose = new ArrayList<>();
    private final Map<FillPlan.Key, FillPlan> plans = new ConcurrentHashMap<>();
    private final int shapeCount;

    public WordTables(Demands demands) {
        this(demands, MATCHING_COST);
    }

    /** A high {@code matchingCost} sends even a few words the bit-parallel way, so that small tests reach it. */
    WordTables(Demands demands, int matchingCost) {
        shapeCount = demands.shapeCount();
        Map<Integer, NavigableMap<Integer, List<Word>>> byReadingsAndLength = new TreeMap<>();
        demands.forEach((demand, weight) -> {
            int[][] readings = demand.readings();
            byReadingsAndLength
                    .computeIfAbsent(readings.length, count -> new TreeMap<>())
                    .computeIfAbsent(readings[readings.length - 1].length, length -> new ArrayList<>())
                    .add(new Word(demand, weight));
        });
        byReadingsAndLength.values().forEach(byLength -> arrange(byLength, matchingCost));
        loose.sort(Comparator.comparingLong(Word::weight));
    }

    /** Each scorer keeps a matching for every reading that may be matched by itself, so there is room for only so many. */
    public static int mostScorers(Demands demands) {
        long readings = demands.all().stream()
                .map(Demand::readings)
                .filter(all -> all.length > 1 || all[0].length > SURELY_BATCHED)
                .mapToLong(all -> all.length)
                .sum();
        return (int) Math.max(1, MOST_MATCHINGS / (readings + 1));
    }

    public Scorer scorer() {
        LooseWords matched = new LooseWords(loose.stream().map(Word::demand).toList(), tally(loose), shapeCount);
        return new Scorer(batches, matched, key -> plans.computeIfAbsent(key, FillPlan::new));
    }

    private void arrange(NavigableMap<Integer, List<Word>> byLength, int matchingCost) {
        List<Word> batched = new ArrayList<>();
        byLength.descendingMap().forEach((length, words) -> {
            double tableCost = passes(length) * (START_COST + words.size() / (double) Long.SIZE);
            if (batched.isEmpty() && (length > LONGEST_BATCHED || (double) matchingCost * words.size() < tableCost)) {
                loose.addAll(words);
            } else {
                words.stream().sorted(Comparator.comparingLong(Word::weight)).forEach(batched::add);
            }
        });
        split(batched);
    }

    /** The passes for one step of a search, with its share of filling the table. */
    private static double passes(int length) {
        return length * (length + 5) / 2.0 + length * Math.pow(2, length) / 32;
    }

    /** Makes batches of about equal size from the words, and empties the list. */
    private void split(List<Word> words) {
        for (int parts = (words.size() + Columns.MAX_WORDS - 1) / Columns.MAX_WORDS; parts > 0; parts--) {
            List<Word> part = words.subList(words.size() - words.size() / parts, words.size());
            List<Columns> readings = IntStream.range(0, part.get(0).demand().readings().length)
                    .mapToObj(index -> part.stream()
                            .map(word -> word.demand().readings()[index])
                            .toList())
                    .map(reading -> new Columns(reading, shapeCount))
                    .toList();
            batches.add(new Batch(readings, tally(part)));
            part.clear();
        }
    }

    private static Tally tally(List<Word> words) {
        return new Tally(words.stream().mapToLong(Word::weight).toArray());
    }
}
