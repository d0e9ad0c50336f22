package org.letterworks.benchmarks.chains;

import java.util.Arrays;
import java.util.List;
import org.letterworks.chains.Budget;
import org.letterworks.chains.counting.GameCount;
import org.letterworks.chains.counting.GameCounter;
import org.letterworks.chains.play.Lengths;

/** Counts every game of the commonest nouns under the essay's rule. Arguments: the numbers of nouns. */
public final class Counting {
    private static final long TABLES = 512 << 20;

    private Counting() {}

    public static void main(String[] arguments) {
        List<String> nouns = Nouns.ofTheEssay();
        List<Integer> sizes = arguments.length == 0
                ? List.of(225, 300, 350, 400)
                : Arrays.stream(arguments).map(Integer::valueOf).toList();
        for (int size : sizes) {
            Timed<GameCount> timed = Timed.of(
                    size < 400 ? 15 : 1,
                    () -> GameCounter.count(
                            Nouns.graph(nouns.subList(0, size), "ko-park-2023"), Budget.unlimited(), TABLES));
            System.out.printf("%d nouns: %s; %s%n", size, describe(timed.result()), timed.times());
        }
    }

    private static String describe(GameCount count) {
        if (!(count instanceof GameCount.Exact exact)) {
            return count.toString();
        }
        Lengths lengths = Lengths.of(exact.byLength());
        return "%,d games, %,d on a dead end; mean %.1f, sd %.1f, skewness %.2f, longest %d"
                .formatted(
                        exact.total(),
                        exact.endingOnDeadEnd(),
                        lengths.mean(),
                        lengths.sd(),
                        lengths.skewness(),
                        exact.byLength().lastKey());
    }
}
