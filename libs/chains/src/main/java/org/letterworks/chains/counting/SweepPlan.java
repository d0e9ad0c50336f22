package org.letterworks.chains.counting;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.IntStream;

/** Lays the words of the core out as steps, and lends each vertex its bits of a state for as long as it is open. */
final class SweepPlan {
    private final Core core;
    private final List<Step> steps = new ArrayList<>();
    private final int[] rank;
    private final int[] incoming;
    private final int[] outgoing;
    private final int[] width;
    private final int[] shift;
    private final long[] column;
    private final List<Integer> open = new ArrayList<>();
    private final List<Integer> closed = new ArrayList<>();
    private long balanceBits;
    private long columnBits;

    private SweepPlan(Core core, int[] order) {
        this.core = core;
        rank = new int[order.length];
        incoming = new int[order.length];
        outgoing = new int[order.length];
        for (int index = 0; index < order.length; index++) {
            rank[order[index]] = index;
            outgoing[order[index]] = core.exitsFrom(order[index]).length > 0 ? 1 : 0;
            for (int tail : core.tailsFrom(order[index])) {
                outgoing[order[index]]++;
                Arrays.stream(core.verticesAfter(tail)).forEach(target -> incoming[target]++);
            }
        }
        // A balance that can still be evened out lies within min(in, out) of zero.
        width = IntStream.range(0, order.length)
                .map(vertex ->
                        1 + Integer.SIZE - Integer.numberOfLeadingZeros(Math.min(incoming[vertex], outgoing[vertex])))
                .toArray();
        shift = new int[order.length];
        column = new long[order.length];
    }

    static List<Step> steps(Core core, int[] order) throws OverBudget {
        SweepPlan plan = new SweepPlan(core, order);
        Map<Integer, int[]> dryTails = plan.dryTails();
        for (int vertex : order) {
            if (plan.outgoing[vertex] > Sweep.MOST_WORDS_OF_A_HEAD) {
                throw new OverBudget(GameCount.Limit.MEMORY);
            }
            if (core.exitsFrom(vertex).length > 0) {
                plan.add(vertex, Step.ANY_EXIT);
            }
            for (int tail : core.tailsFrom(vertex)) {
                plan.add(vertex, tail);
            }
        }
        dryTails.forEach(plan::markEnding);
        return plan.steps;
    }

    /** The tails at which a game can run out of words, each with the vertices that it must first exhaust. */
    private Map<Integer, int[]> dryTails() {
        Map<Integer, int[]> tails = new TreeMap<>();
        for (int vertex = 0; vertex < core.size(); vertex++) {
            for (int tail : core.tailsFrom(vertex)) {
                int[] after = core.verticesAfter(tail);
                int surplus = Arrays.stream(after)
                        .map(each -> incoming[each] - outgoing[each])
                        .sum();
                boolean wayOut =
                        core.exitsAt(tail) || Arrays.stream(after).anyMatch(each -> core.exitsFrom(each).length > 0);
                if (!wayOut && surplus >= 0) {
                    tails.put(tail, after);
                }
            }
        }
        return tails;
    }

    private void add(int head, int tail) throws OverBudget {
        int[] targets = tail == Step.ANY_EXIT ? new int[0] : core.verticesAfter(tail);
        int[] touched = IntStream.concat(IntStream.of(head), Arrays.stream(targets))
                .distinct()
                .toArray();
        outgoing[head]--;
        Arrays.stream(targets).forEach(target -> incoming[target]--);
        for (int vertex : touched) {
            open(vertex);
        }
        Step step = new Step(tail);
        step.exits = tail == Step.ANY_EXIT || core.exitsAt(tail);
        step.lastOfHead = outgoing[head] == 0;
        Arrays.stream(touched).forEach(vertex -> step.touched.add(snapshot(vertex)));
        Arrays.stream(targets).forEach(vertex -> step.targets.add(snapshot(vertex)));
        step.touched.stream().filter(Step.Vertex::closes).forEach(vertex -> close(vertex.number()));
        steps.add(step);
    }

    private void open(int vertex) throws OverBudget {
        if (column[vertex] != 0) {
            return;
        }
        while ((field(vertex) & balanceBits) != 0 && shift[vertex] + width[vertex] <= Long.SIZE) {
            shift[vertex]++;
        }
        column[vertex] = Long.lowestOneBit(~columnBits);
        if (shift[vertex] + width[vertex] > Long.SIZE || (column[vertex] & Sweep.COLUMNS) == 0) {
            throw new OverBudget(GameCount.Limit.MEMORY);
        }
        balanceBits |= field(vertex);
        columnBits |= column[vertex];
        open.add(vertex);
    }

    private void close(int vertex) {
        balanceBits &= ~field(vertex);
        columnBits &= ~column[vertex];
        open.remove(Integer.valueOf(vertex));
        closed.add(vertex);
    }

    private long field(int vertex) {
        return ((1L << width[vertex]) - 1) << shift[vertex];
    }

    private Step.Vertex snapshot(int vertex) {
        long laterColumns = open.stream()
                .filter(other -> rank[other] > rank[vertex])
                .mapToLong(other -> column[other])
                .sum();
        int laterClosed = (int)
                closed.stream().filter(other -> rank[other] > rank[vertex]).count();
        return new Step.Vertex(
                vertex,
                shift[vertex],
                width[vertex],
                column[vertex],
                laterColumns,
                laterClosed,
                incoming[vertex],
                outgoing[vertex]);
    }

    private void markEnding(int tail, int[] exhausted) {
        boolean opened = false;
        Step last = steps.get(0);
        for (Step step : steps) {
            int head = step.head().number();
            if (Arrays.stream(exhausted).anyMatch(vertex -> vertex == head)) {
                step.requiredBy.add(tail);
                if (!opened) {
                    step.opens.add(tail);
                }
                opened = true;
                last = step;
            } else if (step.tail == tail) {
                step.mayRunDryEarly = !opened;
                last = step;
            }
        }
        last.closes.add(tail);
    }
}
