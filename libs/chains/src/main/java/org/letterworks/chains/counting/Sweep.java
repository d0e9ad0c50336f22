package org.letterworks.chains.counting;

import java.util.ArrayList;
import java.util.List;
import org.letterworks.chains.Budget;
import org.letterworks.chains.counting.Layer.Use;
import org.letterworks.chains.counting.Step.Vertex;

/**
 * Decides the words of the core one at a time, and merges the partial choices that the rest cannot tell apart.
 *
 * <p>Take a set of words that enter each vertex as often as they leave it, but for one start and one end. If k words
 * leave a vertex, there are k! ways to say which goes on from which. Each such pairing is one game plus some closed
 * loops. To keep only the pairings without loops, any vertex-disjoint cycles may also be <em>set aside</em>, each with
 * a factor of -1: every loop then occurs once with each sign. This is the BEST theorem with its determinant expanded
 * row by row. A row is a head; it takes the column of the vertex that its set-aside word leads to, or else its own.
 *
 * <p>A state thus holds only a balance (words in less words out) and a column bit for each open vertex, and the flags
 * below. It never holds which words were played, which is why there are far fewer states than positions.
 */
final class Sweep {
    static final long COLUMNS = 0xFFFF_FFFFL;
    static final int MOST_WORDS_OF_A_HEAD = 255;

    /** Counts the words of the current head that are in the game: the k of k!. */
    private static final long ONE_PLAYED = 1L << 32;

    private static final long PLAYED = MOST_WORDS_OF_A_HEAD * ONE_PLAYED;
    private static final long ROW_DONE = 1L << 40;
    private static final long STARTED = 1L << 41;
    private static final long ENDED = 1L << 42;
    /** The bits from here up hold 1 + the tail at which the game is to run dry, while words that concern it remain. */
    private static final int DRY_SHIFT = 43;

    private static final long BELOW_DRY = (1L << DRY_SHIFT) - 1;

    private final Step step;
    private final Vertex head;
    private final Layer layer;
    private final StateTable next = new StateTable();

    private Sweep(Step step) {
        this.step = step;
        head = step.head();
        layer = new Layer(head.number(), step.tail);
    }

    /** The layers, and which states after the last of them are whole games. */
    record Layers(List<Layer> layers, List<Boolean> accepted, long bytes) {}

    static Layers run(List<Step> steps, Budget budget, long memory) throws OverBudget {
        StateTable states = new StateTable();
        states.number(0, 0);
        List<Layer> layers = new ArrayList<>();
        long kept = 0;
        for (Step step : steps) {
            Sweep sweep = new Sweep(step);
            for (int state = 0; state < states.size(); state++) {
                if (state % 1024 == 0) {
                    sweep.check(budget, memory - kept - states.bytes());
                }
                sweep.expand(states.balances(state), states.flags(state));
            }
            sweep.layer.trim();
            kept += sweep.layer.bytes();
            layers.add(sweep.layer);
            states = sweep.next;
        }
        List<Boolean> accepted = new ArrayList<>();
        for (int state = 0; state < states.size(); state++) {
            accepted.add(states.flags(state) == (STARTED | ENDED));
        }
        return new Layers(layers, accepted, kept);
    }

    private void check(Budget budget, long memory) throws OverBudget {
        if (budget.spent()) {
            throw new OverBudget(GameCount.Limit.TIME);
        }
        // Growing a table holds its old arrays beside the new.
        if (3 * (next.bytes() + layer.bytes()) > memory) {
            throw new OverBudget(GameCount.Limit.MEMORY);
        }
    }

    private void expand(long balances, long flags) throws OverBudget {
        layer.beginState();
        decide(balances, flags);
        if (endIsOpen(flags)) {
            for (int tail : step.opens) {
                decide(balances, flags | dryAt(tail));
            }
        }
    }

    private void decide(long balances, long flags) throws OverBudget {
        int dryTail = dryTail(flags);
        if (dryTail < 0 || !step.requiredBy.contains(dryTail)) {
            settle(balances, flags, 1, Use.UNPLAYED, -1, false);
        }
        long played = flags + ONE_PLAYED;
        int pairings = (int) ((played & PLAYED) / ONE_PLAYED);
        for (Vertex target : step.targets) {
            settle(balances, played, pairings, Use.LINKS, target.number(), true);
            if ((flags & (ROW_DONE | target.column())) == 0) {
                settle(balances, flags | ROW_DONE | target.column(), -target.sign(flags), Use.LINKS, -1, false);
            }
        }
        if (step.exits && endIsOpen(flags)) {
            settle(balances, played | ENDED, pairings, Use.EXITS, -1, true);
        }
        if (dryTail >= 0 ? dryTail == step.tail && (flags & ENDED) == 0 : step.mayRunDryEarly && endIsOpen(flags)) {
            settle(balances, played | ENDED | dryAt(step.tail), pairings, Use.RUNS_DRY, -1, true);
        }
    }

    /** Books one choice, closes what it is the last to touch, and keeps the state if it can still become a game. */
    private void settle(long balances, long flags, int factor, Use use, int enters, boolean leaves) throws OverBudget {
        if (dryTail(flags) >= 0 && step.closes.contains(dryTail(flags))) {
            if ((flags & ENDED) == 0) {
                return;
            }
            flags &= BELOW_DRY;
        }
        if (step.lastOfHead) {
            if ((flags & ROW_DONE) == 0) {
                if ((flags & head.column()) != 0) {
                    return;
                }
                factor *= head.sign(flags);
                flags |= head.column();
            }
            flags &= ~(ROW_DONE | PLAYED);
        }
        int entry = -1;
        for (Vertex vertex : step.touched) {
            int balance = vertex.balance(balances)
                    + (vertex.number() == enters ? 1 : 0)
                    - (leaves && vertex.number() == head.number() ? 1 : 0);
            // A row or column that is still owed a set-aside word has one word less for its balance.
            boolean taken = (flags & vertex.column()) != 0;
            boolean rowDone = vertex.outgoing() == 0 || (vertex.number() == head.number() && (flags & ROW_DONE) != 0);
            int incoming = vertex.incoming() - (rowDone && !taken ? 1 : 0);
            int outgoing = vertex.outgoing() - (taken && !rowDone ? 1 : 0);
            if (balance + incoming == -1 && (flags & STARTED) == 0) {
                flags |= STARTED;
                entry = vertex.number();
                balance++;
            }
            if (incoming < 0 || balance + incoming < 0 || balance > outgoing) {
                return;
            }
            balances = vertex.withBalance(balances, balance);
            if (vertex.closes()) {
                flags &= ~vertex.column();
            }
        }
        layer.add(next.number(balances, flags), factor, use, entry);
    }

    private static boolean endIsOpen(long flags) {
        return (flags & ENDED) == 0 && dryTail(flags) < 0;
    }

    private static long dryAt(int tail) {
        return (tail + 1L) << DRY_SHIFT;
    }

    private static int dryTail(long flags) {
        return (int) (flags >>> DRY_SHIFT) - 1;
    }
}
