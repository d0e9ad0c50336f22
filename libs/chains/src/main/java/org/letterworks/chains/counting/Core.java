package org.letterworks.chains.counting;

import java.math.BigInteger;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.graph.Groups;

/**
 * The heads that lie on a cycle or between cycles. The others are peeled off: a game meets each of them once at most,
 * so the ways into and out of the core are plain sums over paths.
 */
final class Core {
    final ChainGraph graph;
    /** The unit of each vertex of the core. */
    final int[] units;

    private final int[] vertexOf;
    private final int[][] arcsFrom;
    private final boolean[] downstream;
    private final List<Integer> downstreamLastFirst;
    private final List<Integer> upstreamInOrder;

    Core(ChainGraph graph) {
        this.graph = graph;
        int count = graph.unitCount();
        arcsFrom = new int[count][];
        List<int[]> steps = new ArrayList<>();
        for (int head = 0; head < count; head++) {
            arcsFrom[head] = Arrays.stream(graph.arcsFrom(head))
                    .filter(arc -> !graph.isolated(arc))
                    .toArray();
            for (int arc : arcsFrom[head]) {
                for (int next : graph.headsAfter(graph.arcTail(arc))) {
                    steps.add(new int[] {head, next});
                }
            }
        }
        boolean[] peeled = new boolean[count];
        downstreamLastFirst = peel(steps, 0, peeled);
        downstream = peeled.clone();
        upstreamInOrder = peel(steps, 1, peeled);
        units = IntStream.range(0, count).filter(unit -> !peeled[unit]).toArray();
        vertexOf = new int[count];
        Arrays.fill(vertexOf, -1);
        for (int vertex = 0; vertex < units.length; vertex++) {
            vertexOf[units[vertex]] = vertex;
        }
    }

    /** Removes, over and over, the heads that are at this end of no remaining step. */
    private static List<Integer> peel(List<int[]> steps, int end, boolean[] peeled) {
        int[] degree = new int[peeled.length];
        steps.forEach(step -> degree[step[end]]++);
        int[][] atOtherEnd = Groups.of(steps.size(), peeled.length, step -> steps.get(step)[1 - end]);
        Deque<Integer> ready = new ArrayDeque<>();
        IntStream.range(0, peeled.length).filter(head -> degree[head] == 0).forEach(ready::add);
        List<Integer> order = new ArrayList<>();
        while (!ready.isEmpty()) {
            int head = ready.remove();
            if (!peeled[head]) {
                peeled[head] = true;
                order.add(head);
                for (int step : atOtherEnd[head]) {
                    if (--degree[steps.get(step)[end]] == 0) {
                        ready.add(steps.get(step)[end]);
                    }
                }
            }
        }
        return order;
    }

    int size() {
        return units.length;
    }

    /** The tail of each word that starts at the vertex. */
    int[] tailsFrom(int vertex) {
        return Arrays.stream(arcsFrom[units[vertex]])
                .flatMap(arc -> Arrays.stream(graph.wordsOf(arc)))
                .map(graph::tail)
                .toArray();
    }

    int[] verticesAfter(int tail) {
        return Arrays.stream(graph.headsAfter(tail))
                .map(head -> vertexOf[head])
                .filter(vertex -> vertex >= 0)
                .toArray();
    }

    /** Whether a game can leave the core for good at this tail. If not, it can end there only by running dry. */
    boolean exitsAt(int tail) {
        return graph.headsAfter(tail).length == 0 || verticesAfter(tail).length < graph.headsAfter(tail).length;
    }

    Fringe fringe(int bitsPerWord) {
        return new Fringe(bitsPerWord);
    }

    /** Sums over the paths outside the core, in which a path of n words counts 2^(n * bitsPerWord). */
    final class Fringe {
        private final BigInteger[] onwardFrom = filled(BigInteger.ZERO);
        private final BigInteger[] waysTo = filled(BigInteger.ONE);
        private BigInteger outside = BigInteger.ZERO;

        private Fringe(int bitsPerWord) {
            for (int head : downstreamLastFirst) {
                for (int arc : arcsFrom[head]) {
                    BigInteger games = exits(graph.arcTail(arc)).multiply(size(arc));
                    onwardFrom[head] = onwardFrom[head].add(games.shiftLeft(bitsPerWord));
                }
                outside = outside.add(onwardFrom[head]);
            }
            for (int head : upstreamInOrder) {
                for (int arc : arcsFrom[head]) {
                    BigInteger ways = waysTo[head].multiply(size(arc)).shiftLeft(bitsPerWord);
                    outside = outside.add(ways.multiply(exits(graph.arcTail(arc))));
                    for (int next : graph.headsAfter(graph.arcTail(arc))) {
                        waysTo[next] = waysTo[next].add(ways);
                    }
                }
            }
        }

        /** The games that play no word of the core. */
        BigInteger outside() {
            return outside;
        }

        /** The ways to enter the core at a vertex, starting there included. */
        BigInteger entries(int vertex) {
            return waysTo[units[vertex]];
        }

        /** The ways to finish a game from a tail without a word of the core. */
        BigInteger exits(int tail) {
            BigInteger sum = graph.headsAfter(tail).length == 0 ? BigInteger.ONE : BigInteger.ZERO;
            for (int head : graph.headsAfter(tail)) {
                sum = downstream[head] ? sum.add(onwardFrom[head]) : sum;
            }
            return sum;
        }

        private BigInteger size(int arc) {
            return BigInteger.valueOf(graph.wordsOf(arc).length);
        }

        private BigInteger[] filled(BigInteger value) {
            BigInteger[] values = new BigInteger[graph.unitCount()];
            Arrays.fill(values, value);
            return values;
        }
    }
}
