package org.letterworks.chains.counting;

import java.math.BigInteger;
import java.util.Arrays;
import java.util.function.Consumer;
import java.util.function.ObjIntConsumer;
import org.letterworks.chains.graph.ChainGraph;

/** Sums over the play outside the {@link Core}, in which a stretch of n words counts 2^(n * bitsPerWord). */
final class Fringe {
    private final Core core;
    private final ChainGraph graph;
    private final int bitsPerWord;
    private final boolean deadEndsOnly;
    private final int[] left;
    /** The ways to finish a game from a head; zero unless it is downstream. */
    private final BigInteger[] onwardFrom;

    private final BigInteger[] waysTo;
    private BigInteger outside = BigInteger.ZERO;

    Fringe(Core core, int bitsPerWord, boolean deadEndsOnly) {
        this.core = core;
        this.bitsPerWord = bitsPerWord;
        this.deadEndsOnly = deadEndsOnly;
        graph = core.graph;
        left = graph.arcSizes();
        onwardFrom = filled(BigInteger.ZERO);
        waysTo = filled(BigInteger.ONE);
        for (int head : core.downstream) {
            Consumer<BigInteger> finish = ways -> onwardFrom[head] = onwardFrom[head].add(ways);
            walk(head, BigInteger.ONE, finish, (ways, next) -> finish.accept(ways.multiply(onwardFrom[next])));
            outside = outside.add(onwardFrom[head]);
        }
        for (int head : core.upstream) {
            walk(head, waysTo[head], ways -> outside = outside.add(ways), (ways, next) -> {
                waysTo[next] = waysTo[next].add(ways);
                outside = outside.add(ways.multiply(onwardFrom[next]));
            });
        }
    }

    /** The games that play no word of the core. */
    BigInteger outside() {
        return outside;
    }

    /** The ways to enter the core at a vertex, starting there included. */
    BigInteger entries(int vertex) {
        return waysTo[core.unit(vertex)];
    }

    /** The ways to finish a game from a tail of the core without another word of it. */
    BigInteger exits(int tail) {
        int[] heads = graph.headsAfter(tail);
        return heads.length == 0
                ? BigInteger.ONE
                : Arrays.stream(heads).mapToObj(head -> onwardFrom[head]).reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** The ways to finish a game with a word that starts at the vertex and always leaves the core, that word aside. */
    BigInteger exitsFrom(int vertex) {
        return Arrays.stream(core.exitsFrom(vertex))
                .mapToObj(arc -> exits(graph.arcTail(arc)).multiply(BigInteger.valueOf(left[arc])))
                .reduce(BigInteger.ZERO, BigInteger::add);
    }

    /** Follows every trail from a head until the game ends or leaves the block. */
    private void walk(int head, BigInteger ways, Consumer<BigInteger> ends, ObjIntConsumer<BigInteger> leaves) {
        for (int arc : graph.arcsFrom(head)) {
            if (left[arc] == 0 || graph.isolated(arc)) {
                continue;
            }
            BigInteger further = ways.multiply(BigInteger.valueOf(left[arc])).shiftLeft(bitsPerWord);
            left[arc]--;
            boolean goesOn = false;
            for (int next : graph.headsAfter(graph.arcTail(arc))) {
                goesOn |= Arrays.stream(graph.arcsFrom(next)).anyMatch(reply -> left[reply] > 0);
                if (core.sameBlock(head, next)) {
                    walk(next, further, ends, leaves);
                } else {
                    leaves.accept(further, next);
                }
            }
            if (!goesOn && (!deadEndsOnly || graph.successors(arc) == 0)) {
                ends.accept(further);
            }
            left[arc]++;
        }
    }

    private BigInteger[] filled(BigInteger value) {
        BigInteger[] values = new BigInteger[graph.unitCount()];
        Arrays.fill(values, value);
        return values;
    }
}
