package org.letterworks.cubes.scoring;

import static org.letterworks.cubes.scoring.Columns.NONE;

import java.util.Arrays;
import java.util.function.Function;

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
    private final Columns columns;
    private final Function<FillPlan.Key, FillPlan> plans;
    private final long[][] sets;
    private final long[][] shown;
    private final long[][] table;
    private final ShownCube keptOne;
    private final ShownCube keptOther;
    private FillPlan plan;

    /** @param scratch a bit set for each subset, shared by the tables of one thread for what none of them keeps */
    SubsetTable(Columns columns, long[][] scratch, Function<FillPlan.Key, FillPlan> plans) {
        this.columns = columns;
        this.plans = plans;
        sets = FillPlan.setsFor(columns, scratch);
        shown = columns.newSets();
        table = new long[1 << columns.length()][];
        keptOne = new ShownCube(columns);
        keptOther = new ShownCube(columns);
        plan = arrangeFor(0);
    }

    /** Fills the table for the first {@code count} cubes. */
    void fill(int[][] cubes, int count) {
        if (plan.cubeCount() != count) {
            plan = arrangeFor(count);
        }
        plan.run(cubes, columns, sets, shown);
    }

    /** Makes two last cubes that differ from these in a face each cheap to {@link #complete} with. */
    void keep(int[] one, int[] other) {
        keptOne.keep(one);
        keptOther.keep(other);
    }

    /** Writes to {@code out} the words of {@code known}, and those that the table's cubes spell with two more. */
    void complete(int[] one, int[] other, long[] known, long[] out) {
        int all = table.length - 1;
        long[][] a = keptOne.of(one);
        long[][] b = keptOther.of(other);
        Bits.union(out, known, table[all], columns.size());
        for (int p = 0; p < columns.length(); p++) {
            int reach = columns.reach(p);
            long[] lackingOne = table[all ^ (1 << p)];
            if (lackingOne != NONE) {
                Bits.addEither(out, lackingOne, a[p], b[p], reach);
            }
            for (int q = 0; q < p; q++) {
                long[] lackingTwo = table[all ^ (1 << p) ^ (1 << q)];
                if (lackingTwo != NONE) {
                    Bits.addEitherPair(out, lackingTwo, a[p], b[q], a[q], b[p], reach);
                }
            }
        }
    }

    private FillPlan arrangeFor(int count) {
        FillPlan chosen = plans.apply(new FillPlan.Key(columns.shortest(), columns.length(), count));
        Arrays.setAll(table, subset -> sets[chosen.slotOf(subset)]);
        return chosen;
    }
}
