package org.letterworks.benchmarks.chains;

import java.util.List;
import org.letterworks.chains.Budget;
import org.letterworks.chains.longest.LongestChain;
import org.letterworks.chains.longest.LongestChainSolver;

/** Proves the longest chain, from the list of words on. The very first run also loads OR-Tools. */
public final class Longest {
    private Longest() {}

    public static void main(String[] arguments) {
        Nouns.RULES.forEach(rule -> measure(Nouns.ofTheEssay(), rule));
        measure(Nouns.ofTheDictionary(), "ko-standard");
    }

    private static void measure(List<String> nouns, String rule) {
        Timed<LongestChain> timed =
                Timed.of(3, () -> LongestChainSolver.solve(Nouns.graph(nouns, rule), Budget.unlimited()));
        LongestChain chain = timed.result();
        System.out.printf(
                "%,d nouns, %s: %,d words, proven %s; %s%n",
                nouns.size(), rule, chain.words().size(), chain.proven(), timed.times());
    }
}
