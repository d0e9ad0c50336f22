package org.letterworks.cubes.scoring;

import static org.letterworks.cubes.scoring.Columns.NONE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The passes that fill a {@link SubsetTable}. They depend on the number of cubes but not on their faces, so they are
 * worked out once.
 *
 * <p>A word needs only the subsets that have every position past its end. So an entry is written only as far as the
 * words that have its last missing position reach, and a short word costs no more here than among its own kind. Past
 * that reach an entry holds anything, but it is only ever read together with what a cube shows there, which is nothing.
 */
final class FillPlan {
    /** {@code out = base | a & b | c & d}, where {@code c} is {@link Columns#NONE} if there is no second term. */
    @SuppressWarnings("ArrayRecordComponent") // passes are equal when they work on the very same bit sets
    private record Pass(long[] out, long[] base, long[] a, long[] b, long[] c, long[] d, int reach) {
        void run() {
            if (c == NONE) {
                Bits.addBoth(out, base, a, b, reach);
            } else {
                Bits.addBoth(out, base, a, b, c, d, reach);
            }
        }
    }

    private final Columns columns;
    private final long[][] shown;
    private final long[][] table;
    private final Pass[][] byCube;

    FillPlan(Columns columns, long[][] scratch, int cubeCount) {
        this.columns = columns;
        int length = columns.length();
        shown = columns.newSets();
        table = new long[1 << length][];
        Arrays.fill(table, NONE);
        for (int position = 0; position <= length; position++) {
            table[table.length - (1 << position)] = columns.endedBy(position);
        }
        long[][] storage = new long[table.length][];
        Arrays.setAll(
                storage, subset -> Integer.bitCount(subset) >= length - 2 ? new long[columns.size()] : scratch[subset]);
        byCube = new Pass[cubeCount][];
        for (int cube = 0; cube < cubeCount; cube++) {
            // A smaller subset could not be completed by the cubes still to come.
            Pass[] passes = addCube(storage, length - 2 - (cubeCount - cube - 1));
            // Among many cubes, most take the same passes.
            byCube[cube] = cube > 0 && Arrays.equals(passes, byCube[cube - 1]) ? byCube[cube - 1] : passes;
        }
    }

    int cubeCount() {
        return byCube.length;
    }

    /** Where each subset stands after a {@link #run}. Only those that lack at most two positions may be read. */
    long[][] table() {
        return table;
    }

    void run(int[][] cubes) {
        for (int cube = 0; cube < byCube.length; cube++) {
            columns.shownBy(cubes[cube], shown);
            for (Pass pass : byCube[cube]) {
                pass.run();
            }
        }
    }

    /** Goes downwards, so that each subset reads its own subsets as they were before this cube. */
    private Pass[] addCube(long[][] storage, int smallest) {
        List<Pass> passes = new ArrayList<>();
        for (int subset = table.length - 1; subset > 0; subset--) {
            if (Integer.bitCount(subset) >= smallest) {
                extend(subset, storage[subset], passes);
            }
        }
        return passes.toArray(Pass[]::new);
    }

    /** Takes the positions two at a time, since a pass costs about the same for one or two. */
    private void extend(int subset, long[] out, List<Pass> passes) {
        int missing = table.length - 1 - subset;
        int lastMissing = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(missing | 1);
        int[] positions = IntStream.range(0, columns.length())
                .filter(p -> (subset & (1 << p)) != 0 && table[subset ^ (1 << p)] != NONE)
                .toArray();
        for (int next = 0; next < positions.length; next += 2) {
            int p = positions[next];
            int q = positions[Math.min(next + 1, positions.length - 1)];
            long[] second = p == q ? NONE : table[subset ^ (1 << q)];
            // Only the first write must cover the whole entry.
            int reach = columns.reach(table[subset] == out ? Math.max(lastMissing, p) : lastMissing);
            passes.add(new Pass(out, table[subset], table[subset ^ (1 << p)], shown[p], second, shown[q], reach));
            table[subset] = out;
        }
    }
}
