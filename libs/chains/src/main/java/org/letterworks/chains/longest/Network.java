package org.letterworks.chains.longest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.graph.Groups;

/**
 * The multigraph as a flow network in which a chain is a connected unit of flow. A tail that one head follows is that
 * head's node. Any other tail has a node of its own, with a free link to each of its heads. Words that return to their
 * own node are a prize for visiting it, since a chain that comes by can play them all.
 */
final class Network {
    static final int NONE = -1;

    final ChainGraph graph;
    /** The word that the chain must start with, or {@link #NONE}. It is no part of the network. */
    final int firstWord;

    final int nodes;
    final List<Link> links = new ArrayList<>();
    final List<Link> loops = new ArrayList<>();
    final int[] prize;
    final int[][] linksFrom;
    final int[][] linksTo;

    /** @param arc the arc of the graph, or {@link #NONE} for a free link */
    record Link(int from, int to, int capacity, int arc) {
        int gain() {
            return arc == NONE ? 0 : 1;
        }
    }

    Network(ChainGraph graph, int firstWord) {
        this.graph = graph;
        this.firstWord = firstWord;
        nodes = 2 * graph.unitCount();
        prize = new int[nodes];
        boolean[] reachable = reachableHeads();
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            if (!reachable[graph.arcHead(arc)]) {
                continue;
            }
            int size = graph.wordsOf(arc).length - (firstWord != NONE && graph.arcOf(firstWord) == arc ? 1 : 0);
            Link link = new Link(graph.arcHead(arc), nodeOf(graph.arcTail(arc)), size, arc);
            if (link.from() == link.to()) {
                loops.add(link);
                prize[link.from()] += size;
            } else if (size > 0) {
                links.add(link);
            }
        }
        for (int tail = 0; tail < graph.unitCount(); tail++) {
            for (int head : graph.headsAfter(tail)) {
                if (head != nodeOf(tail)) {
                    links.add(new Link(nodeOf(tail), head, graph.wordsWithTail(tail), NONE));
                }
            }
        }
        linksFrom = Groups.of(links.size(), nodes, link -> links.get(link).from());
        linksTo = Groups.of(links.size(), nodes, link -> links.get(link).to());
    }

    boolean mayStartAt(int node) {
        return firstWord == NONE ? isUsed(node) : node == nodeOf(graph.tail(firstWord));
    }

    boolean isUsed(int node) {
        return prize[node] > 0
                || linksFrom[node].length + linksTo[node].length > 0
                || (firstWord != NONE && node == nodeOf(graph.tail(firstWord)));
    }

    /** The words that a chain has beside those of the flow. */
    int givenWords() {
        return firstWord == NONE ? 0 : 1;
    }

    private boolean[] reachableHeads() {
        boolean[] reachable = new boolean[graph.unitCount()];
        if (firstWord == NONE) {
            Arrays.fill(reachable, true);
            return reachable;
        }
        Deque<Integer> tails = new ArrayDeque<>(List.of(graph.tail(firstWord)));
        while (!tails.isEmpty()) {
            for (int head : graph.headsAfter(tails.pop())) {
                if (!reachable[head]) {
                    reachable[head] = true;
                    Arrays.stream(graph.arcsFrom(head)).forEach(arc -> tails.push(graph.arcTail(arc)));
                }
            }
        }
        return reachable;
    }

    private int nodeOf(int tail) {
        int[] heads = graph.headsAfter(tail);
        return heads.length == 1 ? heads[0] : graph.unitCount() + tail;
    }
}
