package org.letterworks.chains.counting;

import java.util.ArrayList;
import java.util.List;

/** What the sweep needs to know in order to decide one word. {@link SweepPlan} fills it in. */
final class Step {
    /** The tail of a step that stands for all the words by which its head leaves the core. */
    static final int ANY_EXIT = -1;

    final int tail;
    /** The word's head first, then the other vertices that it may lead to. */
    final List<Vertex> touched = new ArrayList<>();

    final List<Vertex> targets = new ArrayList<>();
    /** The dry tails whose first required word this is, whose last word of any kind, and that require it. */
    final List<Integer> opens = new ArrayList<>();

    final List<Integer> closes = new ArrayList<>();
    final List<Integer> requiredBy = new ArrayList<>();
    /** Whether a game can run dry on this word, with all the words that this requires still undecided. */
    boolean mayRunDryEarly;

    boolean exits;
    boolean lastOfHead;

    Step(int tail) {
        this.tail = tail;
    }

    Vertex head() {
        return touched.get(0);
    }

    /**
     * A vertex as it is at one step.
     *
     * @param shift where its balance lies in a state, as a signed number of {@code width} bits
     * @param column the bit of a state that says its column is taken
     * @param laterColumns the bits of the open columns that come after it in the order
     * @param laterClosed how many columns after it are closed, and so taken
     * @param incoming the words that may lead to it and are undecided after this step
     * @param outgoing likewise, the words that start at it
     */
    record Vertex(
            int number,
            int shift,
            int width,
            long column,
            long laterColumns,
            int laterClosed,
            int incoming,
            int outgoing) {

        int balance(long balances) {
            return (int) (balances << (Long.SIZE - shift - width) >> (Long.SIZE - width));
        }

        long withBalance(long balances, int balance) {
            long mask = ((1L << width) - 1) << shift;
            return (balances & ~mask) | ((long) balance << shift & mask);
        }

        /** The factor by which taking this column changes the sign of the permutation. */
        int sign(long columns) {
            return (Long.bitCount(columns & laterColumns) + laterClosed) % 2 == 0 ? 1 : -1;
        }

        boolean closes() {
            return incoming == 0 && outgoing == 0;
        }
    }
}
