package org.letterworks.cubes.scoring;

import java.util.Arrays;
import java.util.stream.LongStream;

/**
 * Adds up the weights of the words in a bit set, by counting bits.
 *
 * <p>Each 64 words are a few terms: their least weight for all of them, and a term for each binary digit of what some
 * weigh beyond it. With words sorted by weight, most need only the first.
 */
final class Tally {
    /** Triples: the index of a long, a mask of its words, and what each of them adds. */
    private final long[] terms;

    private final long[] weights;

    Tally(long[] weights) {
        this.weights = weights;
        LongStream.Builder found = LongStream.builder();
        for (int start = 0; start < weights.length; start += Long.SIZE) {
            long[] block = Arrays.copyOfRange(weights, start, Math.min(weights.length, start + Long.SIZE));
            long least = Arrays.stream(block).min().orElseThrow();
            found.add(start / Long.SIZE).add(-1L >>> (Long.SIZE - block.length)).add(least);
            long digits = Arrays.stream(block).reduce(0, (seen, weight) -> seen | (weight - least));
            for (; digits != 0; digits &= digits - 1) {
                long digit = Long.lowestOneBit(digits);
                long mask = 0;
                for (int word = 0; word < block.length; word++) {
                    mask |= ((block[word] - least) & digit) == 0 ? 0 : 1L << word;
                }
                found.add(start / Long.SIZE).add(mask).add(digit);
            }
        }
        terms = found.build().toArray();
    }

    long[] weights() {
        return weights;
    }

    long of(long[] words) {
        long sum = 0;
        for (int term = 0; term < terms.length; term += 3) {
            sum += Long.bitCount(words[(int) terms[term]] & terms[term + 1]) * terms[term + 2];
        }
        return sum;
    }
}
