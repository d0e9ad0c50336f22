package org.letterworks.cubes.scoring;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;

/**
 * The passes that fill a {@link SubsetTable}. They depend on neither words nor faces, so one plan serves many batches
 * and threads. It names bit sets by slot: one for each subset, one for the words that have ended by each position, and
 * one for no words.
 *
 * <p>A word needs only the subsets that have every position past its end. So an entry is written only as far as the
 * words that have its last missing position reach, and a short word costs no more here than among its own kind. Past
 * that reach an entry holds anything, but it is only ever read together with what a cube shows there, which is nothing.
 */
final class FillPlan {
    /** All that a plan depends on. */
    record Key(int shortest, int length, int cubeCount) {}

    /** {@code out = base | a & shown[p] | b & shown[q]}, as far as position {@code upTo} reaches; one term if p is q. */
    private record Pass(int out, int base, int a, int p, int b, int q, int upTo) {}

    private final int length;
    private final int none;
    /** The slot of each subset, once the passes planned so far have run. */
    private final int[] slots;

    private final Pass[][] byCube;

    FillPlan(Key key) {
        length = key.length();
        slots = new int[1 << length];
        none = slots.length + length + 1;
        Arrays.fill(slots, none);
        for (int position = key.shortest(); position <= length; position++) {
            slots[slots.length - (1 << position)] = slots.length + position;
        }
        byCube = new Pass[key.cubeCount()][];
        for (int cube = 0; cube < byCube.length; cube++) {
            // A smaller subset could not be completed by the cubes still to come.
            Pass[] passes = addCube(length - 2 - (byCube.length - cube - 1));
            // Among many cubes, most take the same passes.
            byCube[cube] = cube > 0 && Arrays.equals(passes, byCube[cube - 1]) ? byCube[cube - 1] : passes;
        }
    }

    /** The bit sets of a batch by slot. Subsets that lack over two positions are not kept, so they share scratch. */
    static long[][] setsFor(Columns columns, long[][] scratch) {
        int subsets = 1 << columns.length();
        List<long[]> sets = new ArrayList<>();
        for (int subset = 0; subset < subsets; subset++) {
            sets.add(Integer.bitCount(subset) >= columns.length() - 2 ? new long[columns.size()] : scratch[subset]);
        }
        for (int position = 0; position <= columns.length(); position++) {
            sets.add(columns.endedBy(position));
        }
        sets.add(Columns.NONE);
        return sets.toArray(long[][]::new);
    }

    int cubeCount() {
        return byCube.length;
    }

    /** Where a subset stands after a {@link #run}. */
    int slotOf(int subset) {
        return slots[subset];
    }

    void run(int[][] cubes, Columns columns, long[][] sets, long[][] shown) {
        for (int cube = 0; cube < byCube.length; cube++) {
            columns.shownBy(cubes[cube], shown);
            for (Pass pass : byCube[cube]) {
                long[] out = sets[pass.out];
                long[] base = sets[pass.base];
                int reach = columns.reach(pass.upTo);
                if (pass.p == pass.q) {
                    Bits.addBoth(out, base, sets[pass.a], shown[pass.p], reach);
                } else {
                    Bits.addBoth(out, base, sets[pass.a], shown[pass.p], sets[pass.b], shown[pass.q], reach);
                }
            }
        }
    }

    /** Goes downwards, so that each subset reads its own subsets as they were before this cube. */
    private Pass[] addCube(int smallest) {
        List<Pass> passes = new ArrayList<>();
        for (int subset = slots.length - 1; subset > 0; subset--) {
            if (Integer.bitCount(subset) >= smallest) {
                extend(subset, passes);
            }
        }
        return passes.toArray(Pass[]::new);
    }

    /** Takes the positions two at a time, since a pass costs about the same for one or two. */
    private void extend(int subset, List<Pass> passes) {
        int missing = slots.length - 1 - subset;
        int lastMissing = Integer.SIZE - 1 - Integer.numberOfLeadingZeros(missing | 1);
        int[] positions = IntStream.range(0, length)
                .filter(p -> (subset & (1 << p)) != 0 && slots[subset ^ (1 << p)] != none)
                .toArray();
        for (int next = 0; next < positions.length; next += 2) {
            int p = positions[next];
            int q = positions[Math.min(next + 1, positions.length - 1)];
            // Only the first write must cover the whole entry.
            int upTo = slots[subset] == subset ? Math.max(lastMissing, p) : lastMissing;
            passes.add(new Pass(subset, slots[subset], slots[subset ^ (1 << p)], p, slots[subset ^ (1 << q)], q, upTo));
            slots[subset] = subset;
        }
    }
}
