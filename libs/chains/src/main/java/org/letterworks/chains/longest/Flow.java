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

    int amount(int link) {
        return amounts[link];
    }

    /** The nodes of each island. */
    List<int[]> islands() {
        boolean[] reached = new boolean[network.nodes];
        reach(start, reached);
        List<int[]> islands = new ArrayList<>();
        for (int node = 0; node < network.nodes; node++) {
            if (!reached[node] && Arrays.stream(network.linksFrom[node]).anyMatch(link -> amounts[link] > 0)) {
                islands.add(reach(node, reached));
            }
        }
        return islands;
    }

    private int[] reach(int from, boolean[] reached) {
        List<Integer> found = new ArrayList<>(List.of(from));
        reached[from] = true;
        for (int index = 0; index < found.size(); index++) {
            for (int link : network.linksFrom[found.get(index)]) {
                int to = network.links.get(link).to();
                if (amounts[link] > 0 && !reached[to]) {
                    reached[to] = true;
                    found.add(to);
                }
            }
        }
        return found.stream().mapToInt(Integer::intValue).toArray();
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
