package org.letterworks.chains.outcomes;

import static org.letterworks.chains.outcomes.ProofTable.INFINITE;
import static org.letterworks.chains.outcomes.ProofTable.entry;
import static org.letterworks.chains.outcomes.ProofTable.toLose;
import static org.letterworks.chains.outcomes.ProofTable.toWin;

import org.letterworks.chains.Budget;

/**
 * Depth-first proof-number search of one position. It follows the lines that leave the opponent the fewest replies,
 * which is how word chains are won. It stops at a proof, at its number of positions, or when the budget is spent; the
 * table keeps what it learned for the next attempt.
 */
final class ProofSearch {
    /** Keeps the recursion within a thread's stack. A longer line counts as very hard to prove. */
    private static final int DEEPEST = 1000;

    /** Keeps an estimate far from infinite. */
    private static final int WIDEST = 256;

    private static final long WON = entry(0, INFINITE);
    private static final long LOST = entry(INFINITE, 0);

    private final Board board;
    private final ProofTable table;
    private final Budget budget;
    private long limit;
    private long positions;
    private int bestMove = Verdict.NO_ARC;

    private ProofSearch(Board board, ProofTable table, Budget budget, long limit) {
        this.board = board;
        this.table = table;
        this.budget = budget;
        this.limit = limit;
    }

    /** Only reads the board. */
    static Verdict solve(Board board, int tail, ProofTable table, Budget budget, long positions) {
        if (!board.isOpen(tail)) {
            return board.verdict(tail);
        }
        Board reduced = Reductions.reachable(board, true, tail);
        Reductions.cancelPairs(reduced);
        if (!reduced.isOpen(tail)) {
            return reduced.verdict(tail);
        }
        return new ProofSearch(Reductions.reachable(reduced, true, tail), table, budget, positions).fromRoot(tail);
    }

    private Verdict fromRoot(int tail) {
        if (!board.isOpen(tail)) {
            return board.verdict(tail);
        }
        long result = search(tail, INFINITE, INFINITE, 0);
        if (toWin(result) == 0) {
            return new Verdict(Outcome.WIN, board.arcs.origin[bestMove]);
        }
        return toLose(result) == 0 ? Verdict.LOST : Verdict.OPEN;
    }

    /** Works on an open tail until one of its proof numbers reaches its threshold. */
    private long search(int tail, int winThreshold, int loseThreshold, int depth) {
        if (++positions % 64 == 0 && budget.spent()) {
            limit = 0;
        }
        if (depth == DEEPEST) {
            return entry(INFINITE - 1, INFINITE - 1);
        }
        long started = positions;
        int[] moves = moves(tail);
        long[] replies = replies(moves);
        while (true) {
            int best = 0;
            int secondBest = INFINITE;
            long sum = 0;
            for (int move = 0; move < moves.length; move++) {
                sum += toWin(replies[move]);
                if (toLose(replies[move]) < toLose(replies[best])) {
                    secondBest = toLose(replies[best]);
                    best = move;
                } else if (move != best) {
                    secondBest = Math.min(secondBest, toLose(replies[move]));
                }
            }
            int toWin = toLose(replies[best]);
            int toLose = toWin == 0 ? INFINITE : (int) Math.min(sum, INFINITE - 1);
            if (toWin >= winThreshold || toLose >= loseThreshold || exhausted()) {
                bestMove = moves[best];
                table.put(board.hash(tail), board.check(tail), entry(toWin, toLose), positions - started);
                return entry(toWin, toLose);
            }
            int mark = board.mark();
            board.take(moves[best], 1);
            // Going a quarter beyond the next best saves hopping between two lines that are about as good.
            replies[best] = search(
                    board.arcs.tail[moves[best]],
                    loseThreshold - toLose + toWin(replies[best]),
                    Math.min(winThreshold, secondBest + secondBest / 4 + 1),
                    depth + 1);
            board.undo(mark);
        }
    }

    private int[] moves(int tail) {
        int[] moves = new int[replyCount(tail)];
        int count = 0;
        for (int head : board.arcs.graph.headsAfter(tail)) {
            for (int arc : board.arcs.from[head]) {
                if (board.left(arc) > 0) {
                    moves[count++] = arc;
                }
            }
        }
        return moves;
    }

    private int replyCount(int tail) {
        int count = 0;
        for (int head : board.arcs.graph.headsAfter(tail)) {
            count += board.arcsFrom(head);
        }
        return count;
    }

    /** The proof numbers of the opponent after each move. */
    private long[] replies(int[] moves) {
        long[] replies = new long[moves.length];
        for (int move = 0; move < moves.length; move++) {
            int mark = board.mark();
            int tail = board.arcs.tail[moves[move]];
            board.take(moves[move], 1);
            if (board.isOpen(tail)) {
                long known = table.get(board.hash(tail), board.check(tail));
                replies[move] = known == ProofTable.MISSING ? estimate(tail) : known;
            } else {
                replies[move] = board.isLost(tail) ? LOST : WON;
            }
            board.undo(mark);
        }
        return replies;
    }

    /**
     * The numbers of a position not yet searched. A win is as near as the move that leaves the fewest replies, and a
     * loss as near as the moves are few. Both are squared, since work grows faster than choice.
     */
    private long estimate(int tail) {
        int moves = Math.min(WIDEST, replyCount(tail));
        int fewestReplies = WIDEST;
        for (int head : board.arcs.graph.headsAfter(tail)) {
            for (int arc : board.arcs.from[head]) {
                if (board.left(arc) > 0) {
                    fewestReplies = Math.min(fewestReplies, replyCount(board.arcs.tail[arc]));
                }
            }
        }
        return entry(fewestReplies * fewestReplies, 4 * moves * moves);
    }

    private boolean exhausted() {
        return positions >= limit;
    }
}
