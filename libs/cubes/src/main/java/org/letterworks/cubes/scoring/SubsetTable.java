package org.letterworks.cubes.scoring;

import static org.letterworks.cubes.scoring.Columns.NONE;

import java.util.Arrays;

/**
 * Matches many words at once, by a dynamic programme over the subsets of positions.
 *
 * <p>{@code table[subset]} holds the words whose positions in the subset can each have one of the cubes added so far; a
 * position past the end of a word needs none. Adding a cube extends each subset by each position that the cube shows.
 * That costs up to {@code L * 2^(L-1)} passes for words of length {@code L}, so it is done once for all cubes but two.
 * What is kept are the subsets that lack at most two positions, from which any two last cubes are scored in about
 * {@code L * L / 2} passes.
 */
final class SubsetTable {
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
    private final long[][] withNoCubes;
    /** Where each subset is written. Until it is, the table points at its entry in {@link #withNoCubes}. */
    private final long[][] storage;

    private final long[][] table;
    private final long[][] first;
    private final long[][] second;
    private final ShownCube keptOne;
    private final ShownCube keptOther;

    SubsetTable(Columns columns, Scratch scratch) {
        this.columns = columns;
        length = columns.length();
        size = columns.size();
        first = scratch.first;
        second = scratch.second;
        keptOne = new ShownCube(columns);
        keptOther = new ShownCube(columns);
        table = new long[1 << length][];
        withNoCubes = new long[table.length][];
        storage = new long[table.length][];
        Arrays.setAll(withNoCubes, subset -> columns.endedBy(Math.min(length, Integer.numberOfTrailingZeros(subset))));
        Arrays.setAll(
                storage, subset -> Integer.bitCount(subset) >= length - 2 ? new long[size] : scratch.subsets[subset]);
    }

    /** Fills the table for the first {@code count} cubes. */
    void fill(int[][] cubes, int count) {
        System.arraycopy(withNoCubes, 0, table, 0, table.length);
        for (int cube = 0; cube < count; cube++) {
            columns.shownBy(cubes[cube], first);
            // A smaller subset could not be completed by the cubes still to come.
            int smallest = length - 2 - (count - cube - 1);
            // Downwards, so that each subset reads its own subsets as they were before this cube.
            for (int subset = table.length - 1; subset > 0; subset--) {
                if (Integer.bitCount(subset) >= smallest) {
                    extend(subset);
                }
            }
        }
    }

    /** Makes two last cubes that differ from these in a face each cheap to {@link #complete} with. */
    void keep(int[] one, int[] other) {
        keptOne.keep(one);
        keptOther.keep(other);
    }

    /** Writes to {@code out} the words of {@code known}, and those that the table's cubes spell with two more. */
    void complete(int[] one, int[] other, long[] known, long[] out) {
        int all = table.length - 1;
        long[][] a = keptOne.of(one, first);
        long[][] b = keptOther.of(other, second);
        Bits.union(out, known, table[all], size);
        for (int p = 0; p < length; p++) {
            long[] lackingOne = table[all ^ (1 << p)];
            if (lackingOne != NONE) {
                Bits.addEither(out, lackingOne, a[p], b[p], size);
            }
            for (int q = 0; q < p; q++) {
                long[] lackingTwo = table[all ^ (1 << p) ^ (1 << q)];
                if (lackingTwo != NONE) {
                    Bits.addEitherPair(out, lackingTwo, a[p], b[q], a[q], b[p], size);
                }
            }
        }
    }

    /** Takes the positions two at a time, since a pass costs about the same for one or two. */
    private void extend(int subset) {
        long[] out = storage[subset];
        int waiting = -1;
        for (int rest = subset; rest != 0; rest &= rest - 1) {
            int p = Integer.numberOfTrailingZeros(rest);
            long[] without = table[subset ^ (1 << p)];
            if (without != NONE && waiting < 0) {
                waiting = p;
            } else if (without != NONE) {
                Bits.addBoth(
                        out, table[subset], without, first[p], table[subset ^ (1 << waiting)], first[waiting], size);
                table[subset] = out;
                waiting = -1;
            }
        }
        if (waiting >= 0) {
            Bits.addBoth(out, table[subset], table[subset ^ (1 << waiting)], first[waiting], size);
            table[subset] = out;
        }
    }
}
