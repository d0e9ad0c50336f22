package org.letterworks.benchmarks.chains;

import static java.util.Collections.frequency;

import java.time.Duration;
import java.util.List;
import java.util.function.IntFunction;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.outcomes.Outcome;
import org.letterworks.chains.outcomes.OutcomeSolver;
import org.letterworks.chains.outcomes.Outcomes;

/** Decides tails and openings on every core. Argument: the seconds to search the dictionary for, 60 unless given. */
public final class WhoWins {
    private static final long TABLE = 256 << 20;
    private static final int THREADS = Runtime.getRuntime().availableProcessors();

    private WhoWins() {}

    public static void main(String[] arguments) {
        for (String rule : Nouns.RULES) {
            ChainGraph graph = Nouns.graph(Nouns.ofTheEssay(), rule);
            print(rule, graph, Timed.of(3, () -> new OutcomeSolver(graph).search(Budget.unlimited(), TABLE, THREADS)));
        }
        List<String> nouns = Nouns.ofTheDictionary();
        Timed<ChainGraph> built = Timed.of(3, () -> Nouns.graph(nouns, "ko-standard"));
        ChainGraph graph = built.result();
        System.out.println("dictionary, building the graph: " + built.times());
        print("dictionary, propagation", graph, Timed.of(3, () -> new OutcomeSolver(graph).outcomes()));
        Budget budget = Budget.of(Duration.ofSeconds(arguments.length == 0 ? 60 : Long.parseLong(arguments[0])));
        print("dictionary, search", graph, Timed.of(1, () -> new OutcomeSolver(graph).search(budget, TABLE, THREADS)));
    }

    private static void print(String what, ChainGraph graph, Timed<Outcomes> timed) {
        Outcomes outcomes = timed.result();
        int[] tails = IntStream.range(0, graph.wordCount())
                .map(graph::tail)
                .distinct()
                .toArray();
        System.out.printf(
                "%s: tails %s; openings %s; %s%n",
                what,
                tally(tails.length, index -> outcomes.tails().get(tails[index]).outcome()),
                tally(graph.wordCount(), word -> outcomes.openings().get(graph.arcOf(word))),
                timed.times());
    }

    private static String tally(int size, IntFunction<Outcome> outcome) {
        List<Outcome> all = IntStream.range(0, size).mapToObj(outcome).toList();
        return "%,d win, %,d lose, %,d unknown"
                .formatted(frequency(all, Outcome.WIN), frequency(all, Outcome.LOSE), frequency(all, Outcome.UNKNOWN));
    }
}
