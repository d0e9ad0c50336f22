package org.letterworks.chains.longest;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import org.letterworks.chains.graph.Groups;
import org.letterworks.chains.longest.Network.Link;

/** One unit of flow from a start: a chain, and perhaps islands of closed loops that the chain does not touch. */
final class Flow {
    private final Network network;
    private final int start;
    private final int[] amounts;

    /** @param amounts the flow on each link */
    Flow(Network network, int start, int[] amounts) {
        this.network = network;
        this.start = start;
        this.amounts = amounts;
    }

    /** The same flow, read as a chain that goes once round the island of this node. */
    Flow from(int node) {
        return new Flow(network, node, amounts);
    }

    /** Nodes that the flow connects, and the links that it uses among them. */
    record Piece(List<Integer> nodes, List<Integer> links) {}

    /** The chain's own piece first, then the islands. */
    List<Piece> pieces() {
        boolean[] reached = new boolean[network.nodes];
        List<Piece> pieces = new ArrayList<>(List.of(reach(start, reached)));
        for (int node = 0; node < network.nodes; node++) {
            if (!reached[node] && Arrays.stream(network.linksFrom[node]).anyMatch(link -> amounts[link] > 0)) {
                pieces.add(reach(node, reached));
            }
        }
        return pieces;
    }

    private Piece reach(int from, boolean[] reached) {
        List<Integer> nodes = new ArrayList<>(List.of(from));
        List<Integer> links = new ArrayList<>();
        reached[from] = true;
        for (int index = 0; index < nodes.size(); index++) {
            for (int link : network.linksFrom[nodes.get(index)]) {
                int to = network.links.get(link).to();
                if (amounts[link] > 0) {
                    links.add(link);
                    if (!reached[to]) {
                        reached[to] = true;
                        nodes.add(to);
                    }
                }
            }
        }
        return new Piece(nodes, links);
    }

    /** The words of the chain, in order. */
    List<String> chain() {
        List<String> words = new ArrayList<>();
        if (network.firstWord != Network.NONE) {
            words.add(network.graph.word(network.firstWord));
        }
        int[] taken = new int[network.graph.arcCount()];
        int[][] loopsAt = Groups.of(
                network.loops.size(),
                network.nodes,
                loop -> network.loops.get(loop).from());
        takeLoops(loopsAt, start, taken, words);
        for (Link link : trail()) {
            if (link.arc() != Network.NONE) {
                words.add(take(link.arc(), taken));
            }
            takeLoops(loopsAt, link.to(), taken, words);
        }
        return words;
    }

    /** Hierholzer's algorithm. */
    private Deque<Link> trail() {
        int[] left = amounts.clone();
        int[] tried = new int[network.nodes];
        Deque<Link> walk = new ArrayDeque<>();
        Deque<Link> trail = new ArrayDeque<>();
        int node = start;
        while (true) {
            int[] out = network.linksFrom[node];
            while (tried[node] < out.length && left[out[tried[node]]] == 0) {
                tried[node]++;
            }
            if (tried[node] < out.length) {
                left[out[tried[node]]]--;
                walk.push(network.links.get(out[tried[node]]));
                node = walk.element().to();
            } else if (walk.isEmpty()) {
                return trail;
            } else {
                trail.push(walk.pop());
                node = trail.element().from();
            }
        }
    }

    private void takeLoops(int[][] loopsAt, int node, int[] taken, List<String> words) {
        for (int index : loopsAt[node]) {
            Link loop = network.loops.get(index);
            for (int count = 0; count < loop.capacity(); count++) {
                words.add(take(loop.arc(), taken));
            }
        }
        loopsAt[node] = new int[0];
    }

    private String take(int arc, int[] taken) {
        int word = network.graph.wordsOf(arc)[taken[arc]++];
        return word == network.firstWord ? take(arc, taken) : network.graph.word(word);
    }
}
