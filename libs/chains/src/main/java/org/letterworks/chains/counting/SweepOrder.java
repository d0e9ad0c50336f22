package org.letterworks.chains.counting;

import java.util.Arrays;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;

/**
 * Chooses the order in which the sweep visits the core, by annealing on an estimate of its states. The order decides
 * the cost by many powers of ten, and never the result. The effort grows with the estimate, so small lists stay quick.
 */
final class SweepOrder {
    /** An estimate that no further annealing brings within any memory. */
    private static final double HOPELESS = 1e16;

    private static final double FIRST_TEMPERATURE = 0.3;
    private static final int FIRST_ROUND_STEPS = 40;
    private static final long MOST_WORK = 60_000_000;

    private final int[][] targets;
    private final int[] words;
    private final int[] incoming;
    /** The logarithm of a vertex's states, by its undecided or unanswered incoming words: each may be played or set aside. */
    private final double[][] logStates;

    private final int[] seen;
    private final boolean[] visited;
    private final SplittableRandom random = new SplittableRandom(1);
    private int[] best;
    private double bestCost;

    SweepOrder(Core core, Budget budget) {
        int size = core.size();
        targets = new int[size][];
        words = new int[size];
        incoming = new int[size];
        for (int vertex = 0; vertex < size; vertex++) {
            int self = vertex;
            int[] tails = core.tailsFrom(vertex);
            words[vertex] = tails.length;
            targets[vertex] = Arrays.stream(tails)
                    .flatMap(tail -> Arrays.stream(core.verticesAfter(tail)))
                    .filter(target -> target != self)
                    .toArray();
            Arrays.stream(targets[vertex]).forEach(target -> incoming[target]++);
        }
        logStates = new double[size][];
        Arrays.setAll(
                logStates,
                vertex -> IntStream.rangeClosed(0, incoming[vertex])
                        .mapToDouble(open -> Math.log(1 + 2 * Math.min(open, targets[vertex].length + 0.5)))
                        .toArray());
        seen = new int[size];
        visited = new boolean[size];
        best = IntStream.range(0, size).toArray();
        bestCost = logCost(best);
        improve(budget);
    }

    int[] vertices() {
        return best;
    }

    boolean hopeless() {
        return bestCost > Math.log(HOPELESS);
    }

    private void improve(Budget budget) {
        long stepCost = 1L + best.length + Arrays.stream(incoming).sum();
        long steps = Math.min((long) FIRST_ROUND_STEPS * best.length, MOST_WORK / 16 / stepCost);
        while (best.length > 2 && steps > 0 && !budget.spent()) {
            anneal(steps);
            steps *= 2;
            if (hopeless() || steps * stepCost > Math.min(MOST_WORK, Math.exp(bestCost))) {
                return;
            }
        }
    }

    private void anneal(long steps) {
        int[] order = best.clone();
        double cost = bestCost;
        for (long step = 0; step < steps; step++) {
            double temperature = FIRST_TEMPERATURE * (1 - (double) step / steps);
            int from = random.nextInt(order.length);
            int to = random.nextInt(order.length);
            move(order, from, to);
            double changed = logCost(order);
            if (changed - cost > -temperature * Math.log(random.nextDouble())) {
                move(order, to, from);
                continue;
            }
            cost = changed;
            if (cost < bestCost) {
                bestCost = cost;
                best = order.clone();
            }
        }
    }

    private static void move(int[] order, int from, int to) {
        int moved = order[from];
        if (from < to) {
            System.arraycopy(order, from + 1, order, from, to - from);
        } else {
            System.arraycopy(order, to, order, to + 1, from - to);
        }
        order[to] = moved;
    }

    private double logCost(int[] order) {
        Arrays.fill(seen, 0);
        Arrays.fill(visited, false);
        double log = 0;
        double total = 1;
        for (int vertex : order) {
            log -= logStatesOf(vertex);
            visited[vertex] = true;
            log += logStatesOf(vertex);
            for (int target : targets[vertex]) {
                log -= logStatesOf(target);
                seen[target]++;
                log += logStatesOf(target);
            }
            total += words[vertex] * Math.exp(Math.min(log, 600));
        }
        return Math.log(total);
    }

    private double logStatesOf(int vertex) {
        return logStates[vertex][visited[vertex] ? incoming[vertex] - seen[vertex] : seen[vertex]];
    }
}
