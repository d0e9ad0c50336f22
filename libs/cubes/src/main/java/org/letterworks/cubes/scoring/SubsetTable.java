package org.letterworks.cubes.scoring;

import java.util.stream.IntStream;

/**
 * Matches all words of one length at once, by a dynamic programme over the subsets of positions.
 *
 * <p>{@code table[subset]} holds the words whose positions in the subset can each have one of the cubes added so far.
 * Adding a cube extends each subset by each position that the cube shows. That costs up to {@code L * 2^(L-1)} passes
 * for words of length {@code L}, so it is done once for all cubes but two. What is kept are the subsets that lack at
 * most two positions, from which any two last cubes are scored in {@code L * (L+1) / 2} passes.
 */
final class SubsetTable {
    static final int MAX_LENGTH = 10;

    /** For each length and size, the subsets of that size. */
    private static final int[][][] SUBSETS = new int[MAX_LENGTH + 1][MAX_LENGTH + 1][];

    static {
        for (int length = 0; length <= MAX_LENGTH; length++) {
            for (int size = 0; size <= length; size++) {
                int wanted = size;
                SUBSETS[length][size] = IntStream.range(0, 1 << length)
                        .filter(subset -> Integer.bitCount(subset) == wanted)
                        .toArray();
            }
        }
    }

    /** Bit sets that no table keeps between calls, shared by the tables of one thread. */
    static final class Scratch {
        private final long[][] subsets;
        private final long[][] first;
        private final long[][] second;

        Scratch(int length, int size) {
            subsets = new long[1 << length][size];
            first = new long[length][size];
            second = new long[length][size];
        }
    }

    private final Columns columns;
    private final int length;
    private final int size;
    private final long[][] table;
    private final long[][] first;
    private final long[][] second;
    private int added;

    SubsetTable(Columns columns, Scratch scratch) {
        this.columns = columns;
        length = columns.length();
        size = columns.size();
        first = scratch.first;
        second = scratch.second;
        table = new long[1 << length][];
        table[0] = Columns.ALL;
        for (int subset = 1; subset < table.length; subset++) {
            table[subset] = Integer.bitCount(subset) >= length - 2 ? new long[size] : scratch.subsets[subset];
        }
    }

    /** Fills the table for the first {@code count} cubes. */
    void fill(int[][] cubes, int count) {
        for (added = 0; added < count; added++) {
            columns.shownBy(cubes[added], first);
            // A smaller subset could not be completed by the cubes still to come. Larger subsets go first, so that
            // each reads the smaller ones as they were before this cube.
            int smallest = Math.max(1, length - 2 - (count - added - 1));
            for (int members = Math.min(length, added + 1); members >= smallest; members--) {
                for (int subset : SUBSETS[length][members]) {
                    extend(subset, members > added ? Columns.NONE : table[subset]);
                }
            }
        }
    }

    private void extend(int subset, long[] before) {
        long[] out = table[subset];
        long[] base = before;
        for (int rest = subset; rest != 0; base = out) {
            int p = Integer.numberOfTrailingZeros(rest);
            rest &= rest - 1;
            if (rest == 0) {
                Bits.addBoth(out, base, table[subset ^ (1 << p)], first[p], size);
            } else {
                int q = Integer.numberOfTrailingZeros(rest);
                rest &= rest - 1;
                Bits.addBoth(out, base, table[subset ^ (1 << p)], first[p], table[subset ^ (1 << q)], first[q], size);
            }
        }
    }

    /** Writes to {@code out} the words of {@code known}, and those that the table's cubes spell with two more. */
    void complete(int[] one, int[] other, long[] known, long[] out) {
        int all = table.length - 1;
        columns.shownBy(one, first);
        columns.shownBy(other, second);
        System.arraycopy(known, 0, out, 0, size);
        if (added >= length) {
            Bits.add(out, table[all], size);
        }
        for (int p = 0; p < length && added >= length - 1; p++) {
            Bits.addEither(out, out, table[all ^ (1 << p)], first[p], second[p], size);
        }
        for (int p = 1; p < length && added >= length - 2; p++) {
            for (int q = 0; q < p; q++) {
                Bits.addEitherPair(
                        out, table[all ^ (1 << p) ^ (1 << q)], first[p], second[q], first[q], second[p], size);
            }
        }
    }
}
