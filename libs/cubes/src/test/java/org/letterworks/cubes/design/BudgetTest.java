package org.letterworks.cubes.design;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.cubes.design.Requests.english;
import static org.letterworks.cubes.design.Requests.rules;

import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicLong;
import net.jqwik.api.Example;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import net.jqwik.api.statistics.Statistics;
import org.letterworks.cubes.Chance;
import org.letterworks.cubes.design.budget.Effort;
import org.letterworks.cubes.design.budget.Ending;
import org.letterworks.cubes.design.budget.Stopwatch;
import org.letterworks.cubes.design.budget.TimeBudget;
import org.letterworks.cubes.design.constraints.Clashes;
import org.letterworks.cubes.design.constraints.CompiledRules;
import org.letterworks.cubes.design.constraints.Constraints;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.cubes.design.proof.Prover;
import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.spelling.CubeSet;
import org.letterworks.cubes.spelling.FaceTable;
import org.letterworks.cubes.spelling.SpellingRules;
import org.letterworks.cubes.spelling.Vocabulary;

/** What a design does when its time is short. No test here reads the real clock. */
class BudgetTest {
    private static final Effort SECOND = new Effort(1, Effort.UNLIMITED, Duration.ofSeconds(1), 1);
    private static final String LETTERS = "abcdefghijklmnopqrstu";

    @Property(tries = 60, seed = "12")
    void withNoTimeASearchIsNoWorseThanThePapersCubesThatKeepItsConstraints(@ForAll long seed) {
        Chance chance = new Chance(seed, LETTERS);
        Vocabulary words = chance.vocabulary(chance.words(10, 120, 5));
        int count = chance.between(4, 8);
        Constraints constraints = looseConstraints(chance);
        BruteForce judge = new BruteForce(words, constraints, count);

        Design design = Designer.of(words, new Size.Cubes(count), Method.SEARCH, constraints)
                .design(SECOND, Observer.NONE, spent());

        assertThat(design.steps()).isZero();
        assertThat(judge.allows(design.cubes())).isEqualTo(design.unmet().isEmpty());
        for (Method method : List.of(Method.LF, Method.VL)) {
            CubeSet paper = paper(words, new Size.Cubes(count), method).cubes();
            Statistics.label("fits").collect(judge.allows(paper)).coverage(fits -> {
                fits.check(true).percentage(share -> share > 30);
                fits.check(false).percentage(share -> share > 10);
            });
            if (judge.allows(paper)) {
                assertThat(design.unmet()).isEmpty();
                assertThat(judge.weight(design.cubes())).isGreaterThan(judge.weight(paper) - 1e-6);
            }
        }
    }

    @Property(tries = 25, seed = "13")
    void withNoTimeASearchNeedsNoMoreCubesThanThePapersMethods(@ForAll long seed) {
        Chance chance = new Chance(seed, LETTERS);
        Vocabulary words = chance.vocabulary(chance.words(10, 200, 5));
        Size target = new Size.Target(chance.between(50, 100));

        Design design =
                Designer.of(words, target, Method.SEARCH, Constraints.DEFAULT).design(SECOND, Observer.NONE, spent());

        assertThat(design.ending()).isEqualTo(Ending.OUT_OF_TIME);
        for (Method method : List.of(Method.LF, Method.VL)) {
            Design paper = paper(words, target, method);
            if (paper.fewest().reached()) {
                assertThat(design.fewest().reached()).isTrue();
                assertThat(design.cubes().size())
                        .isLessThanOrEqualTo(paper.cubes().size());
            }
        }
    }

    @Example
    void aFewStepsAreNoWorseThanThePapersMethodsEither() {
        Vocabulary words = Vocabulary.of(english("a").language(), new Chance(14, "aeostnr").words(400, 400, 5));
        Design design = Designer.of(words, new Size.Cubes(7), Method.SEARCH, Constraints.DEFAULT)
                .design(Requests.steps(1), Observer.NONE);
        assertThat(design.evaluation().coverage().covered())
                .isGreaterThanOrEqualTo(paper(words, new Size.Cubes(7), Method.LF)
                        .evaluation()
                        .coverage()
                        .covered());
    }

    @Example
    void aPaperMethodThatRanOutOfTimeDoesNotSayThatItFinished() {
        Design design = Designer.of(english("fuzz jazz quiz cat"), new Size.Target(100), Method.LF, Constraints.DEFAULT)
                .design(SECOND, Observer.NONE, spent());
        assertThat(design.fewest().reached()).isFalse();
        assertThat(design.ending()).isEqualTo(Ending.OUT_OF_TIME);
    }

    @Example
    void aHurriedDesignCountsEveryReadingInItsResultAndProvesNothing() {
        // Only "sh" as one face and "th" as two letters spell the word: neither the first reading nor the last.
        CubeSet owned = new CubeSet(List.of(List.of("sh", "th"), List.of("t"), List.of("h")));
        Constraints constraints = new Constraints(
                false,
                0,
                3,
                List.of(),
                List.of(),
                SpellingRules.DEFAULT,
                List.of(),
                0,
                0,
                owned,
                null,
                false,
                List.of(),
                false);
        Design design = Designer.of(english("shth"), new Size.Target(100), Method.SEARCH, constraints)
                .design(SECOND, Observer.NONE, spent());
        assertThat(design.cubes()).isEqualTo(owned);
        assertThat(design.fewest().reached()).isTrue();
        assertThat(design.fewest().proven()).isFalse();
        assertThat(design.proven()).isFalse();
    }

    @Example
    void readingsAreListedOnlyUntilItIsTimeToHurry() {
        FaceTable faces = new FaceTable(english("a").language(), List.of("sh", "th"), SpellingRules.DEFAULT);
        AtomicLong asked = new AtomicLong();
        Demands demands = Demands.of(faces, english("shtha shthe shthi shtho"), () -> asked.incrementAndGet() > 2);
        assertThat(demands.all()).extracting(demand -> demand.readings().length).containsExactly(4, 4, 2, 2);
        assertThat(demands.isAbridged()).isTrue();
        assertThat(Demands.of(faces, english("she the cat"), () -> true).isAbridged())
                .isFalse();
    }

    @Example
    void aProofIsGivenUpWhenItsTimeRunsOutWhileTheQuestionIsPut() {
        CompiledRules compiled = new CompiledRules(
                english("a").language(), rules().anyLetters().keep(6, 0).build());
        Demands pairs = Demands.of(compiled.faces(), english("ab ac ad ae af bc bd be bf cd ce cf"));
        DesignProblem problem = new DesignProblem(Clashes.check(compiled, 2), pairs);
        TimeBudget endless = new TimeBudget(Duration.ofMinutes(5), new Stopwatch(() -> 0), Observer.NONE);
        assertThat(Prover.decide(problem, 12, 60, endless)).isInstanceOf(Prover.Impossible.class);

        AtomicLong looks = new AtomicLong();
        Stopwatch minuteALook =
                new Stopwatch(() -> Duration.ofMinutes(looks.incrementAndGet()).toNanos());
        assertThat(Prover.decide(problem, 12, 60, new TimeBudget(Duration.ofMinutes(8), minuteALook, Observer.NONE)))
                .isInstanceOf(Prover.Unknown.class);
    }

    @Example
    void workThatCannotBeStoppedIsWaitedForOnlyWhileTimeLasts() {
        TimeBudget time = new TimeBudget(SECOND.time(), spent(), Observer.NONE);
        assertThat(time.outlasts(new CompletableFuture<>())).isFalse();
    }

    /** Shows an hour from its first reading on, as if gathering the words had taken that. */
    private static Stopwatch spent() {
        AtomicLong now = new AtomicLong();
        return new Stopwatch(() -> now.getAndSet(Duration.ofHours(1).toNanos()));
    }

    private static Design paper(Vocabulary words, Size size, Method method) {
        return Designer.of(words, size, method, Constraints.DEFAULT).design(Requests.steps(1), Observer.NONE);
    }

    private static Constraints looseConstraints(Chance chance) {
        Requests request = rules().vowels(chance.between(0, 1), chance.between(2, 4));
        if (chance.oneIn(2)) {
            request.anyLetters();
        }
        if (chance.oneIn(3)) {
            request.forbid(chance.word(4, 5));
        }
        return request.keep(chance.oneIn(6) ? 1 : 0, 0).build();
    }
}
