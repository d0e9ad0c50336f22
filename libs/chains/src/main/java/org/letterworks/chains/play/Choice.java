package org.letterworks.chains.play;

import java.util.Arrays;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.random.RandomGenerator;
import org.letterworks.chains.outcomes.Outcome;

/** The moves that a bot still considers. Narrowing them never leaves none. */
final class Choice {
    private final Position position;
    private int[] arcs;

    /** Starts from every move, less the words that lose by rule unless there is no other. */
    Choice(Position position) {
        this.position = position;
        arcs = position.moves();
        prefer(arc -> !position.graph().loses(position.graph().arcTail(arc)));
    }

    int[] arcs() {
        return arcs;
    }

    Choice prefer(IntPredicate wanted) {
        int[] kept = Arrays.stream(arcs).filter(wanted).toArray();
        arcs = kept.length > 0 ? kept : arcs;
        return this;
    }

    Choice highest(IntToDoubleFunction score) {
        int[] kept = new int[arcs.length];
        int count = 0;
        double best = Double.NEGATIVE_INFINITY;
        for (int arc : arcs) {
            double value = score.applyAsDouble(arc);
            if (value > best) {
                best = value;
                count = 0;
            }
            if (value == best) {
                kept[count++] = arc;
            }
        }
        arcs = Arrays.copyOf(kept, count);
        return this;
    }

    /** The moves with the highest scores, best first. */
    Choice top(int most, IntToDoubleFunction score) {
        double[] scores = Arrays.stream(arcs).mapToDouble(score).toArray();
        int[] kept = new int[Math.min(most, arcs.length)];
        for (int place = 0; place < kept.length; place++) {
            int best = 0;
            for (int index = 1; index < scores.length; index++) {
                best = scores[index] > scores[best] ? index : best;
            }
            kept[place] = arcs[best];
            scores[best] = Double.NEGATIVE_INFINITY;
        }
        arcs = kept;
        return this;
    }

    Bot.Move any(RandomGenerator random, Outcome outcome) {
        return new Bot.Move(position.unusedWord(arcs[random.nextInt(arcs.length)]), outcome);
    }
}
