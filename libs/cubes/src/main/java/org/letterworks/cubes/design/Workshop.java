package org.letterworks.cubes.design;

import java.util.List;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import org.letterworks.cubes.design.Design.Ending;
import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.spelling.Evaluation;
import org.letterworks.cubes.spelling.Speller;
import org.letterworks.cubes.spelling.Vocabulary;

/** Runs one method on one vocabulary and brief, at any cube count, and writes up what it finds. */
final class Workshop {
    /** The solver's work on each question of whether cubes can be bettered. Small, so that a short list ends soon. */
    private static final double PROOF_WORK = 3;

    private static final long STEPS_BEFORE_PROOF = 250_000;

    final Demands demands;
    final Brief brief;
    final Method method;
    final Effort effort;
    private final Vocabulary words;

    Workshop(Vocabulary words, Brief brief, Method method, Effort effort) {
        this.words = words;
        this.brief = brief;
        this.method = method;
        this.effort = effort;
        demands = Demands.of(brief.faces, words);
    }

    /** Cubes that score {@code goal} or else the most that the method finds. */
    Outcome attempt(Task task, long goal, long steps, Watch watch, Consumer<Candidate> improved) {
        int count = task.frame.cubeCount;
        return switch (method) {
            case SEARCH -> new Search(task, effort.seed(), steps, goal).run(effort.threads(), watch, improved);
            case LF -> new Outcome(task.rate(new PaperMethod(words).letterFrequency(count)), Ending.FINISHED, 0);
            case VL -> new Outcome(task.rate(new PaperMethod(words).vowelPriority(count)), Ending.FINISHED, 0);
            case LF_OPT -> new BestSwap(task, new PaperMethod(words).letterFrequency(count)).run(watch);
            case VL_OPT -> new BestSwap(task, new PaperMethod(words).vowelPriority(count)).run(watch);
        };
    }

    /**
     * The best cubes that can be had, and no worse than {@code known}. On a short list a quick search and the solver
     * usually settle the matter; if they do not, the search gets what is left.
     */
    Outcome perfect(Task task, Candidate known, long steps, Watch watch, Consumer<Candidate> improved) {
        Outcome outcome = new Outcome(known, Ending.FINISHED, 0);
        if (method == Method.SEARCH && Prover.suits(task)) {
            outcome = outcome.then(
                    attempt(task, task.bound, Math.min(steps, STEPS_BEFORE_PROOF), watch.share(0.5), improved));
            Prover.Verdict verdict;
            do {
                Candidate best = outcome.best();
                verdict = Prover.decide(task, best.faults() == 0 ? best.score() + 1 : 0, PROOF_WORK, watch.share(0.8));
                if (verdict instanceof Prover.Found found) {
                    outcome = outcome.then(new Outcome(found.cubes(), outcome.ending(), 0));
                }
            } while (verdict instanceof Prover.Found);
            if (verdict instanceof Prover.Impossible) {
                return new Outcome(outcome.best(), Ending.FINISHED, outcome.steps(), true);
            }
        }
        Candidate floor = outcome.best();
        long left = steps == Effort.UNLIMITED ? steps : steps - outcome.steps();
        return outcome.then(attempt(
                task, task.bound, left, watch, better -> improved.accept(better.beats(floor) ? better : floor)));
    }

    /** The best so far of work that goes on.  */
    Design interim(Task task, Candidate cubes) {
        return describe(task, new Outcome(cubes, Ending.INTERIM, 0));
    }

    Design describe(Task task, Outcome outcome) {
        Candidate best = outcome.best();
        boolean proven = best.reaches(outcome.unbeatable() ? best.score() : task.bound);
        List<List<String>> cubes = task.frame.printed(best.cubes());
        Speller speller = Speller.of(words.language(), cubes, brief.constraints.spelling());
        int[] cubesOf = brief.cubesOf(best.cubes());
        List<String> leftOut = IntStream.range(0, words.language().letters().size())
                .filter(letter -> cubesOf[brief.faces.shape(letter)] == 0)
                .mapToObj(brief.faces::text)
                .toList();
        List<String> unmet = new Obligations(brief).unmet(brief.shapes(best.cubes()));
        return new Design(
                cubes, Evaluation.of(speller, words), leftOut, unmet, proven, outcome.ending(), outcome.steps(), null);
    }
}
