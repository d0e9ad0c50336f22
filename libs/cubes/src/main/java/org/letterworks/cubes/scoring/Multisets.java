package org.letterworks.cubes.scoring;

import static org.letterworks.cubes.scoring.ColourScorer.NO_SHAPE;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.letterworks.cubes.spelling.ColourSpeller;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.messages.CubeMessage.TooManyWordsForColours;

/**
 * The multisets of shapes that are part of some reading, as a graph in which an edge adds a shape. Safe to share.
 *
 * <p>A reading of up to six faces can be reached in any order. A longer one cannot be shown in all different colours, so
 * it can only be reached in the order of its shapes.
 */
public final class Multisets {
    /** Where every edge leads that no reading has. */
    static final int NOWHERE = 0;

    static final int EMPTY = 1;

    private static final long MOST_BYTES = 128L << 20;
    /** What a node takes beside its edges, while the graph is made and in a scorer or two. */
    private static final int NODE_BYTES = 240;

    private static final int USUAL_NODES_PER_WORD = 24;
    private static final int[] NONE = {};

    private final int shapeCount;
    /** At {@code node * shapeCount + shape}. */
    private final int[] edges;

    private final int[][] demandsAt;
    private final int[][] completions;
    private final Tally tally;

    /** Throws {@link CubeException} if the graph would be too large. */
    public Multisets(Demands demands) {
        shapeCount = demands.shapeCount();
        List<Map.Entry<Demand, Long>> byWeight = new ArrayList<>();
        demands.forEach((demand, weight) -> byWeight.add(Map.entry(demand, weight)));
        byWeight.sort(Map.Entry.comparingByValue());
        tally = new Tally(byWeight.stream().mapToLong(Map.Entry::getValue).toArray());
        Builder graph = new Builder();
        for (int demand = 0; demand < byWeight.size(); demand++) {
            for (int[] reading : byWeight.get(demand).getKey().readings()) {
                graph.add(reading, demand);
            }
        }
        edges = Arrays.copyOf(graph.edges, graph.count * shapeCount);
        demandsAt = arrays(graph.demandsAt, graph.count);
        completions = arrays(graph.completions, graph.count);
    }

    /** An estimate of the heap that the graph of so many words takes. */
    public static long estimatedBytes(int shapeCount, int words) {
        return Math.min(MOST_BYTES, nodeBytes(shapeCount) * USUAL_NODES_PER_WORD * words);
    }

    int size() {
        return demandsAt.length;
    }

    int demandCount() {
        return tally.weights().length;
    }

    int adding(int node, int shape) {
        return edges[node * shapeCount + shape];
    }

    /** Adds to a bit set the demands that have this multiset as a reading. */
    void mark(int node, long[] demands) {
        for (int demand : demandsAt[node]) {
            Bits.set(demands, demand);
        }
    }

    /** By turns, a {@link #pair} of one or two shapes, and a demand of up to six faces that they complete from this multiset. */
    int[] completions(int node) {
        return completions[node];
    }

    /** A number for two shapes in either order, of which any may be {@link ColourScorer#NO_SHAPE}. */
    int pair(int shape, int other) {
        return (Math.min(shape, other) + 1) * (shapeCount + 1) + Math.max(shape, other) + 1;
    }

    int pairCount() {
        return (shapeCount + 1) * (shapeCount + 1);
    }

    long weightOf(long[] demands) {
        return tally.of(demands);
    }

    private static long nodeBytes(int shapeCount) {
        return NODE_BYTES + 3L * Integer.BYTES * shapeCount;
    }

    private static int[][] arrays(Map<Integer, IntStream.Builder> byNode, int count) {
        int[][] arrays = new int[count][];
        Arrays.fill(arrays, NONE);
        byNode.forEach((node, numbers) -> arrays[node] = numbers.build().toArray());
        return arrays;
    }

    private final class Builder {
        private final Map<String, Integer> nodes = new HashMap<>(Map.of("", EMPTY));
        private final Map<Integer, IntStream.Builder> demandsAt = new HashMap<>();
        private final Map<Integer, IntStream.Builder> completions = new HashMap<>();
        private int count = EMPTY + 1;
        private int[] edges = new int[count * shapeCount];

        void add(int[] reading, int demand) {
            demandsAt
                    .computeIfAbsent(node(reading), node -> IntStream.builder())
                    .add(demand);
            for (int last = 0; reading.length <= ColourSpeller.COLOURS && last < reading.length; last++) {
                int[] rest = without(reading, last);
                complete(rest, pair(NO_SHAPE, reading[last]), demand);
                for (int first = 0; first < last; first++) {
                    complete(without(rest, first), pair(reading[first], reading[last]), demand);
                }
            }
        }

        private void complete(int[] shapes, int pair, int demand) {
            completions
                    .computeIfAbsent(node(shapes), node -> IntStream.builder())
                    .add(pair)
                    .add(demand);
        }

        private int node(int[] shapes) {
            String key = new String(shapes, 0, shapes.length);
            Integer known = nodes.get(key);
            if (known != null) {
                return known;
            }
            int node = count++;
            if (count * nodeBytes(shapeCount) > MOST_BYTES) {
                throw new CubeException("objective", new TooManyWordsForColours());
            }
            if (count * shapeCount > edges.length) {
                edges = Arrays.copyOf(edges, 2 * edges.length);
            }
            nodes.put(key, node);
            int first = shapes.length <= ColourSpeller.COLOURS ? 0 : shapes.length - 1;
            for (int position = first; position < shapes.length; position++) {
                int smaller = node(without(shapes, position));
                edges[smaller * shapeCount + shapes[position]] = node;
            }
            return node;
        }

        private static int[] without(int[] shapes, int position) {
            int[] rest = Arrays.copyOf(shapes, shapes.length - 1);
            System.arraycopy(shapes, position + 1, rest, position, rest.length - position);
            return rest;
        }
    }
}
