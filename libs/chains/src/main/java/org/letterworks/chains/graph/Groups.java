package org.letterworks.chains.graph;

import java.util.function.IntUnaryOperator;

/** A counting sort, for building adjacency lists. */
public final class Groups {
    private Groups() {}

    /** For each key below {@code keys}, the items below {@code items} that have it, in rising order. */
    public static int[][] of(int items, int keys, IntUnaryOperator keyOf) {
        int[] sizes = new int[keys];
        for (int item = 0; item < items; item++) {
            sizes[keyOf.applyAsInt(item)]++;
        }
        int[][] groups = new int[keys][];
        int[] none = {};
        for (int key = 0; key < keys; key++) {
            groups[key] = sizes[key] == 0 ? none : new int[sizes[key]];
        }
        for (int item = items - 1; item >= 0; item--) {
            int key = keyOf.applyAsInt(item);
            groups[key][--sizes[key]] = item;
        }
        return groups;
    }
}
