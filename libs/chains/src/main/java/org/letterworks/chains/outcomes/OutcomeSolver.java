package org.letterworks.chains.outcomes;

import java.util.Arrays;
import java.util.List;
import java.util.Queue;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;

/**
 * Decides every tail and every opening word.
 *
 * <p>Propagation on the {@link Board} settles most in linear time. The rest go through loop parity, the cancelling of
 * pairs and {@link ProofSearch}, in rounds of growing effort, so that a hard position never starves an easy one. It
 * stops when all is decided or the budget is spent, and leaves the rest unknown.
 */
public final class OutcomeSolver {
    private static final long FIRST_EFFORT = 64;
    private static final long MOST_EFFORT = 1L << 40;
    private static final long SMALL_TABLE = 1 << 21;
    private static final long EFFORT_FOR_A_FULL_TABLE = 16 * FIRST_EFFORT;
    private static final int TAILS_FIRST = 8;

    private final ChainGraph graph;
    private final Board plain;
    private final int[] open;
    private final Verdict[] tails;
    private final Outcome[] openings;
    private long openingEffort = FIRST_EFFORT;

    /** The player to move at a tail, after a word of the arc if there is one. */
    private record Question(int tail, int arc, long effort) {}

    /** Propagates, which is never cut short. */
    public OutcomeSolver(ChainGraph graph) {
        this.graph = graph;
        plain = Board.of(graph, graph.arcSizes());
        tails = IntStream.range(0, graph.unitCount()).mapToObj(plain::verdict).toArray(Verdict[]::new);
        openings = new Outcome[graph.arcCount()];
        Arrays.setAll(openings, arc -> tails[graph.arcTail(arc)].outcome().opposite());

        open = IntStream.range(0, tails.length).filter(plain::isOpen).toArray();
        Board reduced = Reductions.reachable(plain, true, open);
        Reductions.cancelPairs(reduced);
        Arrays.stream(open).forEach(tail -> tails[tail] = reduced.verdict(tail));
    }

    /** What is proven so far. */
    public Outcomes outcomes() {
        for (int arc = 0; arc < openings.length; arc++) {
            // Play from the tail never comes to a word that propagation dropped, so its use changes nothing.
            if (plain.left(arc) == 0) {
                openings[arc] = tails[graph.arcTail(arc)].outcome().opposite();
            }
        }
        return new Outcomes(List.of(tails), List.of(openings));
    }

    /**
     * Searches what propagation left open.
     *
     * @param memory the bytes that the transposition table may take
     */
    public Outcomes search(Budget budget, long memory, int threads) {
        ExecutorService pool = Executors.newFixedThreadPool(threads);
        try {
            ProofTable table = new ProofTable(Math.min(memory, SMALL_TABLE));
            for (long effort = FIRST_EFFORT; !budget.spent(); effort = Math.min(2 * effort, MOST_EFFORT)) {
                Queue<Question> questions = questions(effort);
                if (questions.isEmpty()) {
                    break;
                }
                if (effort == EFFORT_FOR_A_FULL_TABLE) {
                    table = new ProofTable(memory);
                }
                ProofTable shared = table;
                CompletableFuture.allOf(IntStream.range(0, threads)
                                .mapToObj(thread ->
                                        CompletableFuture.runAsync(() -> answer(questions, shared, budget), pool))
                                .toArray(CompletableFuture<?>[]::new))
                        .join();
            }
        } finally {
            pool.shutdownNow();
        }
        return outcomes();
    }

    private Queue<Question> questions(long effort) {
        Queue<Question> questions = new ConcurrentLinkedQueue<>();
        Arrays.stream(open)
                .filter(tail -> tails[tail].outcome() == Outcome.UNKNOWN)
                .forEach(tail -> questions.add(new Question(tail, Verdict.NO_ARC, effort)));
        int[] arcs = IntStream.range(0, openings.length)
                .filter(arc -> plain.left(arc) > 0 && openings[arc] == Outcome.UNKNOWN)
                .toArray();
        // While tails are open, all the openings together get a fraction of the effort that the tails get.
        if (questions.isEmpty()
                || (double) TAILS_FIRST * openingEffort * arcs.length <= (double) effort * questions.size()) {
            Arrays.stream(arcs).forEach(arc -> questions.add(new Question(graph.arcTail(arc), arc, openingEffort)));
            openingEffort = Math.min(2 * openingEffort, MOST_EFFORT);
        }
        return questions;
    }

    private void answer(Queue<Question> questions, ProofTable table, Budget budget) {
        Board board = Reductions.reachable(plain, false, open);
        int mark = board.mark();
        Question question;
        while (!budget.spent() && (question = questions.poll()) != null) {
            if (question.arc() == Verdict.NO_ARC) {
                tails[question.tail()] = ProofSearch.solve(board, question.tail(), table, budget, question.effort());
            } else {
                // A word that no open tail leads to is not on the board, and so needs no taking off.
                int arc = board.arcs.find(question.arc());
                if (arc >= 0) {
                    board.take(arc, 1);
                }
                Verdict reply = ProofSearch.solve(board, question.tail(), table, budget, question.effort());
                openings[question.arc()] = reply.outcome().opposite();
                board.undo(mark);
            }
        }
    }
}
