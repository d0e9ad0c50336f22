package org.letterworks.chains.longest;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import java.util.List;
import java.util.Random;
import java.util.stream.Stream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.letterworks.chains.BruteForce;
import org.letterworks.chains.Budget;
import org.letterworks.chains.SmallList;
import org.letterworks.chains.graph.ChainGraph;

class LongestChainSolverTest {
    private static final SmallList ISLANDS = SmallList.english("ab", "ba", "cd", "de", "ec", "xy", "yz", "zx", "zz");

    @Property(tries = 100, seed = "1")
    void theLongestChainEqualsBruteForce(@ForAll long seed) {
        SmallList.underEveryRule(seed, 10).forEach(LongestChainSolverTest::agreesWithBruteForce);
    }

    @Property(tries = 60, seed = "2")
    void islandsAreCutOff(@ForAll long seed) {
        Random random = new Random(seed);
        // Pairs of words that answer each other make islands, and a few single words join them.
        String[] words = Stream.generate(
                        () -> (char) ('a' + random.nextInt(12)) + "" + (char) ('a' + random.nextInt(12)))
                .limit(11)
                .flatMap(word ->
                        random.nextBoolean() ? Stream.of(word) : Stream.of(word, word.substring(1) + word.charAt(0)))
                .distinct()
                .toArray(String[]::new);

        agreesWithBruteForce(SmallList.english(words));
    }

    @Example
    void outOfTimeItGivesAChainAndABound() {
        LongestChain chain = LongestChainSolver.solve(ISLANDS.graph(), Budget.of(Duration.ZERO));

        assertThat(chain.proven()).isFalse();
        assertThat(chain.upperBound()).isGreaterThan(4);
        assertThat(chain.words()).isNotEmpty().matches(words -> new BruteForce(ISLANDS).isChain(List.copyOf(words)));
    }

    private static void agreesWithBruteForce(SmallList list) {
        BruteForce slow = new BruteForce(list);
        ChainGraph graph = list.graph();
        check(
                list,
                slow,
                LongestChainSolver.solve(graph, Budget.unlimited()),
                slow.all().map(slow::longestFrom).max().orElse(0));
        slow.all().limit(2).forEach(word -> {
            LongestChain chain = LongestChainSolver.solveFrom(graph, word, Budget.unlimited());
            check(list, slow, chain, slow.longestFrom(word));
            assertThat(chain.words()).startsWith(graph.word(word));
        });
    }

    private static void check(SmallList list, BruteForce slow, LongestChain chain, int length) {
        assertThat(chain.words()).as("%s", list).hasSize(length);
        assertThat(chain.proven()).as("%s", list).isTrue();
        assertThat(slow.isChain(chain.words())).as("%s", list).isTrue();
    }
}
