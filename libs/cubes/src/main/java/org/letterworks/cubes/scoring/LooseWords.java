package org.letterworks.cubes.scoring;

import java.util.Arrays;
import java.util.Map;
import org.letterworks.cubes.spelling.Matching;

/** Scores by matching, word by word, those that are too long or too few for a {@link SubsetTable}. */
final class LooseWords {
    private final Demand[] demands;
    private final long[] weights;
    private final Matching matching = new Matching();
    private final int[] cubesOf;
    /** The words that the last two cubes decide: the others leave them one or two faces short. */
    private final int[] open;

    private int openCount;
    private int fixedCount;
    private long settled;

    LooseWords(Map<Demand, Long> words, int shapeCount) {
        demands = words.keySet().toArray(Demand[]::new);
        weights = words.values().stream().mapToLong(Long::longValue).toArray();
        cubesOf = new int[shapeCount];
        open = new int[demands.length];
    }

    void fix(int[][] cubes, int count) {
        Arrays.fill(cubesOf, 0);
        for (int cube = 0; cube < count; cube++) {
            show(cubes[cube], cube);
        }
        fixedCount = count;
        openCount = 0;
        settled = 0;
        for (int word = 0; word < demands.length; word++) {
            int lacking = demands[word].unmatched(matching, cubesOf, 3);
            if (lacking == 0) {
                settled += weights[word];
            } else if (lacking < 3) {
                open[openCount++] = word;
            }
        }
    }

    long score(int[] one, int[] other) {
        if (openCount == 0) {
            return settled;
        }
        show(one, fixedCount);
        show(other, fixedCount + 1);
        long score = settled;
        for (int index = 0; index < openCount; index++) {
            score += demands[open[index]].isMet(matching, cubesOf) ? weights[open[index]] : 0;
        }
        hide(one, fixedCount);
        hide(other, fixedCount + 1);
        return score;
    }

    private void show(int[] shapes, int cube) {
        for (int shape : shapes) {
            cubesOf[shape] |= 1 << cube;
        }
    }

    private void hide(int[] shapes, int cube) {
        for (int shape : shapes) {
            cubesOf[shape] &= ~(1 << cube);
        }
    }
}
