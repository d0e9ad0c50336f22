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
    private static final double PROOF_WORK = 1.5;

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

    /** The share of its time that the search takes, which leaves some for the solver where that may help. */
    Watch searchTime(Task task, Watch watch) {
        return method == Method.SEARCH && Prover.suits(task) ? watch.share(0.6) : watch;
    }

    /** Asks the solver for better cubes than the search found, until it proves that there are none or gives up. */
    Design conclude(Task task, Outcome outcome, Watch watch) {
        Candidate best = outcome.best();
        if (method != Method.SEARCH) {
            return describe(task, best, best.reaches(task.bound), outcome.ending(), outcome.steps());
        }
        Prover.Verdict verdict;
        do {
            verdict = Prover.decide(task, best.faults() == 0 ? best.score() + 1 : 0, PROOF_WORK, watch);
            best = verdict instanceof Prover.Found found ? found.cubes() : best;
        } while (verdict instanceof Prover.Found);
        boolean decided = verdict instanceof Prover.Impossible;
        Ending ending =
                decided ? Ending.FINISHED : watch.isOver() && Prover.suits(task) ? watch.ending() : outcome.ending();
        return describe(task, best, decided && best.faults() == 0, ending, outcome.steps());
    }

    /** The best so far of work that goes on.  */
    Design interim(Task task, Candidate cubes) {
        return describe(task, cubes, false, Ending.INTERIM, 0);
    }

    private Design describe(Task task, Candidate best, boolean proven, Ending ending, long steps) {
        List<List<String>> cubes = task.frame.printed(best.cubes());
        Speller speller = Speller.of(words.language(), cubes, brief.constraints.spelling());
        int[] cubesOf = brief.cubesOf(best.cubes());
        List<String> leftOut = IntStream.range(0, words.language().letters().size())
                .filter(letter -> cubesOf[brief.faces.shape(letter)] == 0)
                .mapToObj(brief.faces::text)
                .toList();
        List<String> unmet = new Obligations(brief).unmet(brief.shapes(best.cubes()));
        return new Design(cubes, Evaluation.of(speller, words), leftOut, unmet, proven, ending, steps, null);
    }
}
