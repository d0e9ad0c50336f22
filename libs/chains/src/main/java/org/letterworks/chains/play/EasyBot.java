package org.letterworks.chains.play;

import java.util.Arrays;
import java.util.random.RandomGenerator;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.outcomes.Outcome;

/** Plays to be beaten: it leaves several replies, and after the first few words one that wins on the spot. */
public final class EasyBot implements Bot {
    private static final int SEVERAL = 3;
    private static final int FIRST_FEW_WORDS = 4;

    @Override
    public Move choose(Position position, RandomGenerator random) {
        Choice choice = new Choice(position).highest(arc -> Math.min(SEVERAL, position.repliesTo(arc)));
        if (position.length() >= FIRST_FEW_WORDS) {
            choice.highest(arc -> shareOfWinningReplies(position, arc));
        }
        return choice.any(random, Outcome.UNKNOWN);
    }

    private static double shareOfWinningReplies(Position position, int arc) {
        ChainGraph graph = position.graph();
        position.play(position.unusedWord(arc));
        int winning = Arrays.stream(position.moves())
                .filter(reply -> position.repliesTo(reply) == 0 && !graph.loses(graph.arcTail(reply)))
                .map(reply -> position.left()[reply])
                .sum();
        int all = position.wordsAfter(position.tail());
        position.takeBack();
        return (double) winning / Math.max(1, all);
    }
}
