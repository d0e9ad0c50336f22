package org.letterworks.chains.play;

import java.time.Duration;
import java.util.Arrays;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.outcomes.Outcome;
import org.letterworks.chains.outcomes.PositionSolver;
import org.letterworks.chains.outcomes.Verdict;

/**
 * Plays a winning word wherever it can prove one. Otherwise it avoids the words that it knows to lose, and leaves the
 * opponent as small a share of winning replies as it can.
 */
public final class PerfectBot implements Bot {
    private static final long USUAL_POSITIONS = 100_000;
    private static final int OPENINGS_TRIED = 16;
    private static final int MOST_MOVES_WEIGHED = 64;

    private final long positions;
    private final Duration time;

    /** Searches for at most so long a move. */
    public PerfectBot(Duration time) {
        this(USUAL_POSITIONS, time);
    }

    private PerfectBot(long positions, Duration time) {
        this.positions = positions;
        this.time = time;
    }

    /** For a game that is already proven won: a proof exists, so it searches until it has it again or time is up. */
    public static PerfectBot holdingAWin(Duration time) {
        return new PerfectBot(Long.MAX_VALUE, time);
    }

    @Override
    public Move choose(Position position, RandomGenerator random) {
        ChainGraph graph = position.graph();
        Budget budget = Budget.of(time);
        PositionSolver solver = new PositionSolver(graph, position.left());
        Choice choice = new Choice(position);
        Outcome outcome;
        if (position.length() == 0) {
            // A game of one word is no game.
            choice.prefer(arc -> position.repliesTo(arc) > 0).prefer(arc -> solver.atAGlance(arc) == Outcome.WIN);
            int[] openings = choice.arcs();
            int first = random.nextInt(openings.length);
            for (int tried = 0; tried < openings.length && (tried < OPENINGS_TRIED || !budget.spent()); tried++) {
                int arc = openings[(first + tried) % openings.length];
                if (solver.afterPlaying(arc, positions / OPENINGS_TRIED, budget) == Outcome.WIN) {
                    return new Move(position.unusedWord(arc), Outcome.WIN);
                }
            }
            outcome = Outcome.UNKNOWN;
        } else {
            Verdict verdict = solver.solve(position.tail(), positions, budget);
            if (verdict.outcome() == Outcome.WIN) {
                return new Move(position.unusedWord(verdict.arc()), Outcome.WIN);
            }
            outcome = verdict.outcome();
        }
        return choice.prefer(arc -> solver.atAGlance(arc) != Outcome.LOSE)
                .top(MOST_MOVES_WEIGHED, position::repliesTo)
                .highest(arc -> shareOfLosingReplies(position, solver, arc))
                .any(random, outcome);
    }

    /** The chosen word, then any others that are won at a glance. */
    public List<Move> suggest(Position position, int most, RandomGenerator random) {
        Move best = choose(position, random);
        PositionSolver solver = new PositionSolver(position.graph(), position.left());
        Stream<Move> others = Arrays.stream(position.moves())
                .filter(arc -> solver.atAGlance(arc) == Outcome.WIN)
                .flatMap(position::unusedWords)
                .filter(word -> word != best.word())
                .mapToObj(word -> new Move(word, Outcome.WIN));
        return Stream.concat(Stream.of(best), others).limit(most).toList();
    }

    private static double shareOfLosingReplies(Position position, PositionSolver solver, int arc) {
        position.play(position.unusedWord(arc));
        int losing = Arrays.stream(position.moves())
                .filter(reply -> solver.atAGlance(reply) == Outcome.LOSE)
                .map(reply -> position.left()[reply])
                .sum();
        int all = position.wordsAfter(position.tail());
        position.takeBack();
        return (double) losing / Math.max(1, all);
    }
}
