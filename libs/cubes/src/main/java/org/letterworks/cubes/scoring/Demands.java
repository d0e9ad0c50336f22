package org.letterworks.cubes.scoring;

import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.OptionalLong;
import java.util.function.BooleanSupplier;
import java.util.function.IntPredicate;
import java.util.function.ObjLongConsumer;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import org.letterworks.cubes.spelling.FaceTable;
import org.letterworks.cubes.spelling.Vocabulary;

/**
 * A vocabulary as the search sees it: each different demand once, with the weight of its words as a whole number, so
 * that scores add up exactly in any order.
 */
public final class Demands {
    /** Weights that are not small whole numbers are scaled to add up to about this. */
    private static final double SCALE = 0x1p40;

    /** Beyond a reading for each word, this many are listed. They take about {@link #READING_BYTES} each. */
    private static final int MAX_MORE_READINGS = 1_000_000;

    private static final int READING_BYTES = 200;

    /** Not a map, whose entries would add a third to the heap that a design for a million words takes. */
    private final List<Demand> demands;

    private final long[] weights;
    /** The weight of each word of the vocabulary. */
    private final long[] units;

    private final long total;
    private final int shapeCount;
    private final boolean exact;
    private final boolean abridged;

    private Demands(
            List<Demand> demands, long[] weights, long[] units, int shapeCount, boolean exact, boolean abridged) {
        this.demands = demands;
        this.weights = weights;
        this.units = units;
        this.shapeCount = shapeCount;
        this.exact = exact;
        this.abridged = abridged;
        total = Arrays.stream(weights).sum();
    }

    public static Demands of(FaceTable faces, Vocabulary words) {
        return of(faces, words, () -> false);
    }

    /**
     * Faces of several letters can give a long word hundreds of readings. Once {@code hurry} is true, or too many are
     * listed, the remaining words keep two each, by the longest faces and by single letters; see {@link #isAbridged}.
     */
    public static Demands of(FaceTable faces, Vocabulary words, BooleanSupplier hurry) {
        double[] given =
                IntStream.range(0, words.size()).mapToDouble(words::weight).toArray();
        boolean weighted = words.isWeighted();
        double largest = Arrays.stream(given).max().orElse(1);
        double sum = Arrays.stream(given).map(weight -> weight / largest).sum();
        boolean exact = !weighted
                || (sum * largest <= SCALE && Arrays.stream(given).allMatch(w -> w >= 1 && w == Math.rint(w)));
        Map<Demand, Long> weights = new LinkedHashMap<>();
        long[] units = new long[given.length];
        int moreReadings = 0;
        boolean hurried = false;
        boolean abridged = false;
        for (int word = 0; word < given.length; word++) {
            double weight = exact ? given[word] : given[word] / largest / sum * SCALE;
            // A word of no weight still counts for a little: other things being equal, it is better covered.
            units[word] = weighted ? Math.max(1, Math.round(weight)) : 1;
            hurried = hurried
                    || (faces.allowsSeveralReadings() && (moreReadings > MAX_MORE_READINGS || hurry.getAsBoolean()));
            List<int[]> readings = faces.readings(words.letters(word), hurried ? 3 : Integer.MAX_VALUE);
            if (hurried && readings.size() > 2) {
                readings = List.of(readings.get(0), words.letters(word));
                abridged = true;
            }
            Demand demand = Demand.of(faces, readings);
            moreReadings += demand.readings().length - 1;
            weights.merge(demand, units[word], Long::sum);
        }
        long[] sums = weights.values().stream().mapToLong(Long::longValue).toArray();
        return new Demands(List.copyOf(weights.keySet()), sums, units, faces.count(), exact, abridged);
    }

    /** An estimate of the heap that the further readings of so many long words take. */
    public static long readingBytes(FaceTable faces, int words) {
        return faces.allowsSeveralReadings() ? READING_BYTES * Math.min(MAX_MORE_READINGS, 16L * words) : 0;
    }

    /** In the order of the vocabulary. */
    public List<Demand> all() {
        return demands;
    }

    /** Gives each demand with its weight, in the same order. */
    public void forEach(ObjLongConsumer<Demand> action) {
        for (int index = 0; index < weights.length; index++) {
            action.accept(demands.get(index), weights[index]);
        }
    }

    public long total() {
        return total;
    }

    public long total(Predicate<Demand> counted) {
        return totalIfAtLeast(0, counted).orElseThrow();
    }

    /** As {@link #total(Predicate)}, but it gives up as soon as too much is missed to reach {@code least}. */
    public OptionalLong totalIfAtLeast(long least, Predicate<Demand> counted) {
        long possible = total;
        for (int index = 0; index < weights.length && possible >= least; index++) {
            possible -= counted.test(demands.get(index)) ? 0 : weights[index];
        }
        return possible < least ? OptionalLong.empty() : OptionalLong.of(possible);
    }

    /** The weight of some words of the whole vocabulary, by their indexes. */
    public long totalOfWords(IntPredicate counted) {
        return IntStream.range(0, units.length)
                .filter(counted)
                .mapToLong(word -> units[word])
                .sum();
    }

    /** Whether some words count for more than others. */
    public boolean isWeighted() {
        return Arrays.stream(units).anyMatch(weight -> weight != units[0]);
    }

    /** True if some words lack readings. Cubes then cover at least what they score, and no bound on that holds. */
    public boolean isAbridged() {
        return abridged;
    }

    /** False if the weights were rounded, so that the best score may not be quite the best weight. */
    public boolean isExact() {
        return exact;
    }

    public Demands select(Predicate<Demand> kept) {
        int[] chosen = IntStream.range(0, weights.length)
                .filter(index -> kept.test(demands.get(index)))
                .toArray();
        return new Demands(
                Arrays.stream(chosen).mapToObj(demands::get).toList(),
                Arrays.stream(chosen).mapToLong(index -> weights[index]).toArray(),
                units,
                shapeCount,
                exact,
                abridged);
    }

    int shapeCount() {
        return shapeCount;
    }
}
