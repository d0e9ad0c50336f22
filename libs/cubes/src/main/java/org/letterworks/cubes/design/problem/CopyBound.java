package org.letterworks.cubes.design.problem;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.letterworks.cubes.design.constraints.SlotPlan;
import org.letterworks.cubes.scoring.Demand;
import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.spelling.CubeSet;

/**
 * An upper bound on coverage, from the copies of letters that a set has no faces for.
 *
 * <p>Beyond the faces that are owned or that the alphabet takes, "apple" needs a second p, and "banana" a second n and a
 * second and third a. Only so many such copies fit. Charge each word to one copy that it needs: whatever the charging,
 * a set covers no more than the words that need none, and the charges of the most charged copies that fit. The bound is
 * lowest when the charges are level, which rounds of charging the least charged copy bring about (Greedy++, of Boob et al.).
 */
final class CopyBound {
    private static final int MOST_ROUNDS = 64;
    private static final int MOST_CHARGES = 400_000;

    @SuppressWarnings("ArrayRecordComponent") // Never compared.
    private record Need(int[] copies, long weight) {}

    private CopyBound() {}

    /** Of demands that each fit the plan. */
    static long of(SlotPlan plan, Demands demands) {
        int[] given = new int[plan.faces().count()];
        Arrays.setAll(given, plan::ownedCopies);
        int spare = plan.slotCount();
        int[] wanted = plan.wanted();
        if (plan.newShapes() == wanted.length) {
            Arrays.stream(wanted).forEach(shape -> given[shape]++);
            spare -= wanted.length;
        }
        List<Need> needs = new ArrayList<>();
        demands.forEach((demand, weight) -> {
            int[] copies = copies(demand, given);
            if (copies.length > 0) {
                needs.add(new Need(copies, weight));
            }
        });
        int rounds = Math.max(1, Math.min(MOST_ROUNDS, MOST_CHARGES / (needs.size() + 1)));
        long[] charges = new long[given.length * CubeSet.MAX_CUBES];
        for (int round = 0; round < rounds; round++) {
            needs.forEach(need -> charges[leastCharged(need.copies(), charges)] += need.weight());
        }
        Arrays.sort(charges);
        long lost =
                Arrays.stream(charges, 0, Math.max(0, charges.length - spare)).sum();
        return demands.total() - (lost + rounds - 1) / rounds;
    }

    /** The further copies that every reading needs, each numbered by its shape and its place among that shape's copies. */
    private static int[] copies(Demand demand, int[] given) {
        int[] common = demand.commonShapes();
        int[] copies = new int[common.length];
        int count = 0;
        for (int index = 0, copy = 0; index < common.length; index++) {
            copy = index > 0 && common[index] == common[index - 1] ? copy + 1 : 0;
            if (copy >= given[common[index]]) {
                copies[count++] = common[index] * CubeSet.MAX_CUBES + copy;
            }
        }
        return Arrays.copyOf(copies, count);
    }

    private static int leastCharged(int[] copies, long[] charges) {
        int least = copies[0];
        for (int copy : copies) {
            least = charges[copy] < charges[least] ? copy : least;
        }
        return least;
    }
}
