package org.letterworks.cubes.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/** Demands laid out for scoring. Immutable: each thread takes a {@link Scorer} of its own from the same tables. */
public final class WordTables {
    /** Words whose readings have the same lengths. The same bit stands for the same word in all columns. */
    record Batch(List<Columns> readings, Tally tally) {}

    private final List<Batch> batches = new ArrayList<>();
    private final Map<Demand, Long> loose = new LinkedHashMap<>();
    private final int shapeCount;

    public WordTables(Demands demands) {
        this(demands, false);
    }

    /** With {@code alwaysBatch}, even a few words go the bit-parallel way, so that small tests reach it. */
    WordTables(Demands demands, boolean alwaysBatch) {
        shapeCount = demands.shapeCount();
        Map<List<Integer>, List<Map.Entry<Demand, Long>>> alike = new LinkedHashMap<>();
        for (Map.Entry<Demand, Long> entry : demands.weights().entrySet()) {
            List<Integer> lengths = Arrays.stream(entry.getKey().readings())
                    .map(reading -> reading.length)
                    .toList();
            alike.computeIfAbsent(lengths, key -> new ArrayList<>()).add(entry);
        }
        alike.forEach((lengths, words) -> {
            int longest = lengths.get(lengths.size() - 1);
            // The programme doubles with each letter and costs the same for one word as for 64.
            if (longest <= SubsetTable.MAX_LENGTH && (alwaysBatch || words.size() >= Math.max(8, (1 << longest) / 4))) {
                batch(words, lengths.size());
            } else {
                words.forEach(word -> loose.put(word.getKey(), word.getValue()));
            }
        });
    }

    public Scorer scorer() {
        return new Scorer(batches, new LooseWords(loose, shapeCount));
    }

    private void batch(List<Map.Entry<Demand, Long>> words, int readingCount) {
        words.sort(Comparator.comparingLong(Map.Entry::getValue));
        for (int start = 0; start < words.size(); start += Columns.MAX_WORDS) {
            List<Map.Entry<Demand, Long>> part =
                    words.subList(start, Math.min(words.size(), start + Columns.MAX_WORDS));
            List<Columns> readings = IntStream.range(0, readingCount)
                    .mapToObj(index -> part.stream()
                            .map(word -> word.getKey().readings()[index])
                            .toList())
                    .map(reading -> new Columns(reading, shapeCount))
                    .toList();
            batches.add(new Batch(
                    readings,
                    new Tally(part.stream().mapToLong(Map.Entry::getValue).toArray())));
        }
    }
}
