package org.letterworks.chains.counting;

import java.math.BigInteger;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.function.Function;
import org.letterworks.chains.Budget;

/** The weighted transitions from the states before one word to the states after it. */
final class Layer {
    /** The states of a layer are numbered below 2^STATE_BITS; a transition's other bits number its weight. */
    static final int STATE_BITS = 21;

    private static final int MOST_WEIGHTS = 1 << (Integer.SIZE - STATE_BITS - 1);
    private static final int STATE_MASK = (1 << STATE_BITS) - 1;
    /** Marks the first transition of a state. A state with none has one of weight 0. */
    private static final int FIRST = Integer.MIN_VALUE;

    private static final int BYTES_OF_A_NUMBER = 64;

    final int head;
    final int tail;
    private final List<Weight> weights = new ArrayList<>();
    private int[] transitions = new int[16];
    private int size;
    private int states;
    private boolean stateIsBare;

    /** What happens to the word. */
    enum Use {
        UNPLAYED,
        LINKS,
        EXITS,
        RUNS_DRY
    }

    /** @param entry the vertex at which the game enters the core, if this transition settles that, or else -1 */
    record Weight(int factor, Use use, int entry) {
        boolean is(int otherFactor, Use otherUse, int otherEntry) {
            return factor == otherFactor && use == otherUse && entry == otherEntry;
        }
    }

    Layer(int head, int tail) {
        this.head = head;
        this.tail = tail;
        weights.add(new Weight(0, Use.UNPLAYED, -1));
    }

    void beginState() {
        append(FIRST);
        stateIsBare = true;
        states++;
    }

    void add(int target, int factor, Use use, int entry) throws OverBudget {
        // A layer has few weights.
        int number = 0;
        while (number < weights.size() && !weights.get(number).is(factor, use, entry)) {
            number++;
        }
        if (number == weights.size()) {
            weights.add(new Weight(factor, use, entry));
        }
        if (target > STATE_MASK || number >= MOST_WEIGHTS) {
            throw new OverBudget(GameCount.Limit.MEMORY);
        }
        int transition = number << STATE_BITS | target;
        if (stateIsBare) {
            transitions[size - 1] |= transition;
            stateIsBare = false;
        } else {
            append(transition);
        }
    }

    void trim() {
        transitions = Arrays.copyOf(transitions, size);
    }

    long bytes() {
        return (long) transitions.length * Integer.BYTES;
    }

    /** The value of each state before the word, given those after it. */
    BigInteger[] pull(BigInteger[] after, Function<Weight, BigInteger> valueOf, Budget budget, long memory)
            throws OverBudget {
        BigInteger[] odd = weights.stream().map(valueOf).toArray(BigInteger[]::new);
        // Most weights are a small number times a large power of two, and shifting is cheaper than multiplying.
        int[] shifts = Arrays.stream(odd)
                .mapToInt(value -> Math.max(0, value.getLowestSetBit()))
                .toArray();
        Arrays.setAll(odd, weight -> odd[weight].shiftRight(shifts[weight]));
        BigInteger[] before = new BigInteger[states];
        Arrays.fill(before, BigInteger.ZERO);
        long bytes = 0;
        int state = -1;
        for (int index = 0; index < size; index++) {
            int transition = transitions[index];
            state += transition < 0 ? 1 : 0;
            int weight = (transition & ~FIRST) >>> STATE_BITS;
            if (odd[weight].signum() == 0 || after[transition & STATE_MASK].signum() == 0) {
                continue;
            }
            BigInteger term = after[transition & STATE_MASK];
            term = odd[weight].equals(BigInteger.ONE) ? term : term.multiply(odd[weight]);
            term = term.shiftLeft(shifts[weight]);
            bytes += before[state].signum() == 0 ? BYTES_OF_A_NUMBER + term.bitLength() / Byte.SIZE : 0;
            before[state] = before[state].add(term);
            // The values after the word are about as large as these, and both are held at once.
            if (2 * bytes > memory) {
                throw new OverBudget(GameCount.Limit.MEMORY);
            }
            if (index % 1024 == 0 && budget.spent()) {
                throw new OverBudget(GameCount.Limit.TIME);
            }
        }
        return before;
    }

    private void append(int transition) {
        if (size == transitions.length) {
            transitions = Arrays.copyOf(transitions, size + size / 2);
        }
        transitions[size++] = transition;
    }
}
