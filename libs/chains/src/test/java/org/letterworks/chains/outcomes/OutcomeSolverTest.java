package org.letterworks.chains.outcomes;

import static org.assertj.core.api.Assertions.assertThat;

import java.time.Duration;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.letterworks.chains.BruteForce;
import org.letterworks.chains.Budget;
import org.letterworks.chains.SmallList;
import org.letterworks.chains.graph.ChainGraph;

class OutcomeSolverTest {

    @Property(tries = 300, seed = "1")
    void outcomesEqualBruteForce(@ForAll long seed) {
        SmallList.underEveryRule(seed, 16).forEach(list -> {
            BruteForce slow = new BruteForce(list);
            ChainGraph graph = list.graph();
            // The small table makes positions compete for its slots.
            Outcomes outcomes = new OutcomeSolver(graph).search(Budget.unlimited(), 4096, 2);

            slow.all().forEach(word -> {
                Verdict verdict = outcomes.tails().get(graph.tail(word));
                assertThat(verdict.outcome())
                        .as("%s", list)
                        .isEqualTo(slow.moverWins(word, 0) ? Outcome.WIN : Outcome.LOSE);
                assertThat(outcomes.openings().get(graph.arcOf(word)))
                        .as("%s", list)
                        .isEqualTo(slow.moverWins(word, 1 << word) ? Outcome.LOSE : Outcome.WIN);
                if (verdict.outcome() == Outcome.WIN && !graph.loses(graph.tail(word))) {
                    int reply = graph.wordsOf(verdict.arc())[0];
                    assertThat(slow.replies(word, 0)).as("%s", list).contains(reply);
                    assertThat(slow.moverWins(reply, 1 << reply)).as("%s", list).isFalse();
                }
            });
        });
    }

    @Example
    void whatThereWasNoTimeToProveStaysUnknown() {
        ChainGraph graph = SmallList.english("ab", "bc", "ca", "de").graph();

        Outcomes outcomes = new OutcomeSolver(graph).search(Budget.of(Duration.ZERO), 4096, 1);

        assertThat(outcomes.openings())
                .containsExactlyInAnyOrder(Outcome.UNKNOWN, Outcome.UNKNOWN, Outcome.UNKNOWN, Outcome.WIN);
        assertThat(outcomes.tails().get(graph.tail(0)).outcome()).isEqualTo(Outcome.UNKNOWN);
    }
}
