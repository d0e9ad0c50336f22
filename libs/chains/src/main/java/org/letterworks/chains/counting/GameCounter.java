package org.letterworks.chains.counting;

import java.math.BigInteger;
import java.util.SortedMap;
import java.util.TreeMap;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;

/**
 * Counts every game by length. A game starts on a word that is not isolated and ends when no unused word follows.
 *
 * <p>{@link Sweep} turns the games into weighted paths through layers of states, at a cost that is exponential in the
 * width of the graph's {@link Core} and not in its size. The paths are then summed with a game of n words counting
 * 2^(n * b): b = 0 gives the total, and a b that holds the total gives one digit for each length. It stops when it
 * runs out of time or memory, and then gives no number.
 */
public final class GameCounter {
    private final Core core;
    private final Sweep.Layers layers;
    private final Budget budget;
    private final long memory;

    private GameCounter(ChainGraph graph, Budget budget, long memory) throws OverBudget {
        core = new Core(graph);
        SweepOrder order = new SweepOrder(core, budget);
        if (order.hopeless()) {
            throw new OverBudget(budget.spent() ? GameCount.Limit.TIME : GameCount.Limit.MEMORY);
        }
        layers = Sweep.run(SweepPlan.steps(core, order.vertices()), budget, memory);
        this.budget = budget;
        this.memory = memory - layers.bytes();
    }

    /**
     * Counts the games of a list.
     *
     * @param memory the bytes that its tables may take
     */
    public static GameCount count(ChainGraph graph, Budget budget, long memory) {
        try {
            return new GameCounter(graph, budget, memory).exact();
        } catch (OverBudget over) {
            return new GameCount.Unfinished(over.limit);
        }
    }

    private GameCount exact() throws OverBudget {
        BigInteger total = sum(0, false);
        int bits = total.bitLength();
        BigInteger digit = BigInteger.ONE.shiftLeft(bits).subtract(BigInteger.ONE);
        SortedMap<Integer, BigInteger> byLength = new TreeMap<>();
        BigInteger digits = sum(bits, false);
        for (int length = 0; digits.signum() > 0; length++, digits = digits.shiftRight(bits)) {
            if (digits.and(digit).signum() > 0) {
                byLength.put(length, digits.and(digit));
            }
        }
        return new GameCount.Exact(total, sum(0, true), byLength);
    }

    private BigInteger sum(int bitsPerWord, boolean deadEndsOnly) throws OverBudget {
        Fringe fringe = new Fringe(core, bitsPerWord, deadEndsOnly);
        BigInteger[] values = layers.accepted().stream()
                .map(whole -> whole ? BigInteger.ONE : BigInteger.ZERO)
                .toArray(BigInteger[]::new);
        for (int index = layers.layers().size() - 1; index >= 0; index--) {
            Layer layer = layers.layers().get(index);
            BigInteger exits = (layer.tail == Step.ANY_EXIT ? fringe.exitsFrom(layer.head) : fringe.exits(layer.tail))
                    .shiftLeft(bitsPerWord);
            BigInteger word = BigInteger.ONE.shiftLeft(bitsPerWord);
            BigInteger dry = deadEndsOnly && !runsDryOnDeadEnd(layer.tail) ? BigInteger.ZERO : word;
            values = layer.pull(
                    values,
                    weight -> {
                        BigInteger use = switch (weight.use()) {
                            case UNPLAYED -> BigInteger.ONE;
                            case LINKS -> word;
                            case EXITS -> exits;
                            case RUNS_DRY -> dry;
                        };
                        BigInteger entries = weight.entry() < 0 ? BigInteger.ONE : fringe.entries(weight.entry());
                        return use.multiply(entries).multiply(BigInteger.valueOf(weight.factor()));
                    },
                    budget,
                    memory);
        }
        return values[0].add(fringe.outside());
    }

    /** A game runs dry on a dead end only where the one word that follows the tail has that tail itself. */
    private boolean runsDryOnDeadEnd(int tail) {
        ChainGraph graph = core.graph;
        if (tail == Step.ANY_EXIT || core.exitsAt(tail)) {
            return false;
        }
        int arc = graph.arcsFrom(graph.headsAfter(tail)[0])[0];
        return graph.arcTail(arc) == tail && graph.successors(arc) == 0;
    }
}
