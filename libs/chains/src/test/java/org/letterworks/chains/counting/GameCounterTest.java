package org.letterworks.chains.counting;

import static org.assertj.core.api.Assertions.assertThat;

import java.math.BigInteger;
import java.time.Duration;
import java.util.Map;
import java.util.stream.IntStream;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.letterworks.chains.BruteForce;
import org.letterworks.chains.Budget;
import org.letterworks.chains.SmallList;

class GameCounterTest {
    private static final long MEMORY = 256 << 20;
    private static final SmallList TANGLED = SmallList.english("ab ba bc cb ca ac ad da bd db cd dc".split(" "));

    @Property(tries = 200, seed = "1")
    void countsEqualBruteForce(@ForAll long seed) {
        SmallList.underEveryRule(seed, 11).forEach(list -> {
            BruteForce slow = new BruteForce(list);
            GameCount.Exact count = (GameCount.Exact) GameCounter.count(list.graph(), Budget.unlimited(), MEMORY);

            assertThat(count.byLength()).as("%s", list).isEqualTo(slow.gamesByLength(false));
            assertThat(count.total()).isEqualTo(sum(slow.gamesByLength(false)));
            assertThat(count.endingOnDeadEnd()).as("%s", list).isEqualTo(sum(slow.gamesByLength(true)));
        });
    }

    @Example
    void countsGoFarBeyondALong() {
        String[] loops = IntStream.rangeClosed(1, 60).mapToObj("a"::repeat).toArray(String[]::new);
        BigInteger factorial =
                IntStream.rangeClosed(1, 60).mapToObj(BigInteger::valueOf).reduce(BigInteger.ONE, BigInteger::multiply);

        GameCount count = GameCounter.count(SmallList.english(loops).graph(), Budget.unlimited(), MEMORY);

        assertThat(((GameCount.Exact) count).byLength()).isEqualTo(Map.of(60, factorial));
    }

    @Example
    void pastItsBudgetItGivesNoNumber() {
        assertThat(GameCounter.count(TANGLED.graph(), Budget.of(Duration.ZERO), MEMORY))
                .isEqualTo(new GameCount.Unfinished(GameCount.Limit.TIME));
        assertThat(GameCounter.count(TANGLED.graph(), Budget.unlimited(), 1000))
                .isEqualTo(new GameCount.Unfinished(GameCount.Limit.MEMORY));
    }

    private static BigInteger sum(Map<Integer, BigInteger> games) {
        return games.values().stream().reduce(BigInteger.ZERO, BigInteger::add);
    }
}
