package org.letterworks.chains.counting;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.stream.IntStream;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.graph.Components;
import org.letterworks.chains.graph.Groups;

/**
 * The heads that lie in a tangled component, or between two. The rest is the {@link Fringe}, which is peeled off block
 * by block. A block is the heads of one component, or a single head that is in none; a game never comes back to a block
 * that it has left.
 */
final class Core {
    /** The trails within a component of no more words than this are few enough to list. */
    private static final int UNTANGLED = 5;

    final ChainGraph graph;
    /** The heads that a game can come to only after the core, the last first, and only before it, in order. */
    final int[] downstream;

    final int[] upstream;

    private final int[] blockOf;
    private final int[] units;
    private final int[] vertexOf;

    Core(ChainGraph graph) {
        this.graph = graph;
        int count = graph.unitCount();
        Components components = Components.of(graph);
        int blocks = count + components.all().size() + 1;
        boolean[] tangled = new boolean[blocks];
        components.all().forEach(each -> tangled[count + each.number()] = each.words() > UNTANGLED);
        blockOf = IntStream.range(0, count).toArray();
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            int head = graph.arcHead(arc);
            components.numberOf(arc).ifPresent(number -> blockOf[head] = count + number);
        }

        List<int[]> steps = new ArrayList<>();
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            for (int next : graph.headsAfter(graph.arcTail(arc))) {
                if (!sameBlock(graph.arcHead(arc), next)) {
                    steps.add(new int[] {blockOf[graph.arcHead(arc)], blockOf[next]});
                }
            }
        }
        boolean[] settled = tangled.clone();
        downstream = peel(steps, 0, settled);
        upstream = peel(steps, 1, settled);
        units = IntStream.range(0, count)
                .filter(unit -> tangled[blockOf[unit]] || !settled[blockOf[unit]])
                .toArray();
        vertexOf = new int[count];
        Arrays.fill(vertexOf, -1);
        for (int vertex = 0; vertex < units.length; vertex++) {
            vertexOf[units[vertex]] = vertex;
        }
    }

    /** Removes, over and over, the unsettled blocks that are at this end of no remaining step, and gives their heads. */
    private int[] peel(List<int[]> steps, int end, boolean[] settled) {
        int[] degree = new int[settled.length];
        steps.forEach(step -> degree[step[end]]++);
        int[][] atOtherEnd = Groups.of(steps.size(), settled.length, step -> steps.get(step)[1 - end]);
        int[][] heads = Groups.of(blockOf.length, settled.length, head -> blockOf[head]);
        Deque<Integer> ready = new ArrayDeque<>();
        IntStream.range(0, settled.length).filter(block -> degree[block] == 0).forEach(ready::add);
        IntStream.Builder order = IntStream.builder();
        while (!ready.isEmpty()) {
            int block = ready.remove();
            if (!settled[block]) {
                settled[block] = true;
                Arrays.stream(heads[block]).forEach(order);
                for (int step : atOtherEnd[block]) {
                    if (--degree[steps.get(step)[end]] == 0) {
                        ready.add(steps.get(step)[end]);
                    }
                }
            }
        }
        return order.build().toArray();
    }

    boolean sameBlock(int head, int other) {
        return blockOf[head] == blockOf[other];
    }

    int size() {
        return units.length;
    }

    int unit(int vertex) {
        return units[vertex];
    }

    /** The tail of each word that starts at the vertex and may stay in the core. */
    int[] tailsFrom(int vertex) {
        return Arrays.stream(graph.arcsFrom(units[vertex]))
                .filter(arc -> !leaves(arc))
                .flatMap(arc -> Arrays.stream(graph.wordsOf(arc)))
                .map(graph::tail)
                .toArray();
    }

    /** The arcs from the vertex that always leave the core. A game plays one of their words at most. */
    int[] exitsFrom(int vertex) {
        return Arrays.stream(graph.arcsFrom(units[vertex])).filter(this::leaves).toArray();
    }

    private boolean leaves(int arc) {
        return verticesAfter(graph.arcTail(arc)).length == 0;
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
}
