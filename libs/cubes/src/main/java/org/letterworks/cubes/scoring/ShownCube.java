package org.letterworks.cubes.scoring;

import java.util.Arrays;

/**
 * What one cube shows at each position, kept between tries. A word has one shape at a position, so a cube that differs
 * from the kept one in one face is two flips away, and reads a third of the memory that building it afresh would.
 */
final class ShownCube {
    private final Columns columns;
    private final long[][] shown;
    private final long[][] scratch;
    private int[] kept = {};

    ShownCube(Columns columns) {
        this.columns = columns;
        shown = columns.newSets();
        scratch = columns.newSets();
    }

    void keep(int[] cube) {
        if (!Arrays.equals(cube, kept)) {
            kept = cube.clone();
            columns.shownBy(cube, shown);
        }
    }

    /** The bit sets of any cube, which hold until the next call. */
    long[][] of(int[] cube) {
        int changed = Arrays.mismatch(cube, kept);
        if (changed < 0) {
            return shown;
        }
        if (isOneFlipAway(cube, changed)) {
            columns.flip(shown, kept[changed], cube[changed], scratch);
        } else {
            columns.shownBy(cube, scratch);
        }
        return scratch;
    }

    /** Not so if other faces differ too, or if another face has the shape that comes or goes. */
    private boolean isOneFlipAway(int[] cube, int changed) {
        if (cube.length != kept.length) {
            return false;
        }
        for (int face = 0; face < cube.length; face++) {
            int shape = kept[face];
            if (face != changed && (shape != cube[face] || shape == cube[changed] || shape == kept[changed])) {
                return false;
            }
        }
        return true;
    }
}
