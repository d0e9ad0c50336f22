package org.letterworks.cubes.scoring;

import java.util.Arrays;
import java.util.List;

/** Readings of one length, turned on their side: for each position and shape, a bit for each word that has it there. */
final class Columns {
    /** The most words in a bit set. More are split, so that the tables of one batch stay in the processor's cache. */
    static final int MAX_WORDS = 8192;

    static final long[] NONE = new long[MAX_WORDS / Long.SIZE];
    static final long[] ALL = Arrays.stream(NONE).map(none -> ~none).toArray();

    private final long[][][] bits;
    private final int size;

    Columns(List<int[]> readings, int shapeCount) {
        size = (readings.size() + Long.SIZE - 1) / Long.SIZE;
        bits = new long[readings.get(0).length][shapeCount][];
        for (int position = 0; position < bits.length; position++) {
            long[][] column = bits[position];
            Arrays.fill(column, NONE);
            for (int word = 0; word < readings.size(); word++) {
                int shape = readings.get(word)[position];
                if (column[shape] == NONE) {
                    column[shape] = new long[size];
                }
                column[shape][word / Long.SIZE] |= 1L << word;
            }
        }
    }

    int length() {
        return bits.length;
    }

    /** The number of longs in a bit set. */
    int size() {
        return size;
    }

    /** For each position, writes the words whose shape there is on the cube. */
    void shownBy(int[] cube, long[][] out) {
        for (int position = 0; position < bits.length; position++) {
            long[][] column = bits[position];
            Bits.union(
                    out[position],
                    face(column, cube, 0),
                    face(column, cube, 1),
                    face(column, cube, 2),
                    face(column, cube, 3),
                    face(column, cube, 4),
                    face(column, cube, 5),
                    size);
        }
    }

    private static long[] face(long[][] column, int[] cube, int index) {
        return index < cube.length ? column[cube[index]] : NONE;
    }
}
