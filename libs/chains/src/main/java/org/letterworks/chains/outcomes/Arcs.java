package org.letterworks.chains.outcomes;

import java.util.Arrays;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.graph.Groups;

/** Some arcs of a graph, numbered afresh so that a search scans only those still in play. Immutable. */
final class Arcs {
    final ChainGraph graph;
    /** Each arc's number in the graph, rising. */
    final int[] origin;

    final int[] head;
    final int[] tail;
    final int[][] from;
    final int[][] into;

    Arcs(ChainGraph graph, int[] origin) {
        this.graph = graph;
        this.origin = origin;
        head = Arrays.stream(origin).map(graph::arcHead).toArray();
        tail = Arrays.stream(origin).map(graph::arcTail).toArray();
        from = Groups.of(origin.length, graph.unitCount(), arc -> head[arc]);
        into = Groups.of(origin.length, graph.unitCount(), arc -> tail[arc]);
    }

    /** The number here of an arc of the graph; negative if it is not among these. */
    int find(int graphArc) {
        return Arrays.binarySearch(origin, graphArc);
    }
}
