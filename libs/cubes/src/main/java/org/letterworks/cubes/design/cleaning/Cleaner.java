package org.letterworks.cubes.design.cleaning;

import java.util.Arrays;
import java.util.function.BooleanSupplier;
import org.letterworks.cubes.design.budget.Effort;
import org.letterworks.cubes.design.budget.Ending;
import org.letterworks.cubes.design.budget.TimeBudget;
import org.letterworks.cubes.design.constraints.Obligations;
import org.letterworks.cubes.design.constraints.SlotPlan;
import org.letterworks.cubes.design.problem.Candidate;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.cubes.design.problem.Finding;
import org.letterworks.cubes.design.problem.Layout;
import org.letterworks.cubes.design.problem.SearchProblem;
import org.letterworks.cubes.design.search.Search;
import org.letterworks.cubes.scoring.Objective;

/**
 * Makes cubes spell fewer blocked words, at no cost to their score.
 *
 * <p>A short list leaves much freedom, so it gets a search of its own. Then each single change is tried, and kept if it
 * spells less that is blocked, or as little with a letter of more use: the search leaves cubes full of q, x and z.
 */
public final class Cleaner {
    /** More words than this leave a search too little freedom to be worth its time. */
    static final int MOST_WORDS_TO_SEARCH = 400;

    private static final long MOST_STEPS = 1_500_000;

    private final DesignProblem words;
    private final SearchProblem aim;
    private final SlotPlan plan;

    /** The {@code aim} is what must not fall: the coverage of the words, or their score in colours. */
    public Cleaner(DesignProblem words, SearchProblem aim) {
        this.words = words;
        this.aim = aim;
        plan = words.plan();
    }

    /** The share of the time that is left which cleaning should be given. */
    public static double shareOfTime(DesignProblem words) {
        if (words.plan().rules().constraints().avoided().isEmpty()) {
            return 0;
        }
        return searches(words, words.demands().all().size()) ? 0.5 : 0.1;
    }

    /** The ending is that of the work before, unless the clock cut short what a budget of steps should have decided. */
    public Finding clean(Finding found, Effort effort, TimeBudget time) {
        if (shareOfTime(words) == 0 || found.best().faults() > 0) {
            return found;
        }
        int[][] cubes = found.best().cubes();
        CleaningProblem problem = CleaningProblem.ofBlocked(words, cubes);
        boolean counted = effort.steps() != Effort.UNLIMITED;
        long steps = 0;
        if (searches(words, problem.keptCount())) {
            Finding searched = new Search(
                            problem,
                            effort.seed(),
                            counted ? Math.min(effort.steps(), MOST_STEPS) : Effort.UNLIMITED,
                            problem.ceiling())
                    .run(effort.threads(), counted ? time : time.share(0.9), better -> {});
            cubes = searched.best().cubes();
            steps = searched.steps();
        }
        Candidate cleaned = aim.rate(new Descent(problem, cubes).run(time::isOver));
        boolean cut = time.isOver() && (counted || time.ending() == Ending.CANCELLED);
        return new Finding(cleaned, cut ? time.ending() : found.ending(), found.steps() + steps, found.unbeatable());
    }

    /** Whether {@link #coverAll} is worth a try beside the usual search. */
    public static boolean mayCoverAll(DesignProblem words) {
        return words.forbidsMany()
                && words.ceiling() == words.bound()
                && searches(words, words.demands().all().size());
    }

    /**
     * Looks for cubes that cover every word and spell no forbidden one, from the other side than the usual search: it
     * holds on to the words, and gets rid of the forbidden ones one by one. Among many of those, that is far the easier way.
     */
    public static Finding coverAll(DesignProblem words, Candidate start, Effort effort, long steps, TimeBudget time) {
        CleaningProblem problem = CleaningProblem.ofForbidden(words, start.cubes());
        Finding found =
                new Search(problem, effort.seed(), steps, problem.ceiling()).run(effort.threads(), time, better -> {});
        return new Finding(words.rate(found.best().cubes()), found.ending(), found.steps());
    }

    private static boolean searches(DesignProblem words, int count) {
        return count <= MOST_WORDS_TO_SEARCH
                && !words.plan().rules().constraints().coloured();
    }

    /** Tries each change of a face and each swap, until none helps. */
    private final class Descent {
        private final Layout layout;
        private final Objective decency;
        private final Objective score;
        private final Obligations obligations;
        private final long least;
        private long decent;
        private double use;

        Descent(CleaningProblem problem, int[][] start) {
            layout = new Layout(plan, start);
            decency = problem.objective();
            score = aim.objective();
            obligations = problem.obligations();
            obligations.keep(layout.shapes());
            least = score.score(layout.shapes());
            decent = decency.score(layout.shapes());
            use = use();
        }

        int[][] run(BooleanSupplier stopped) {
            for (boolean changed = true; changed; ) {
                changed = false;
                for (int cube = plan.firstDesigned(); cube < plan.cubeCount(); cube++) {
                    for (int slot = 0; slot < plan.slots(cube) && !stopped.getAsBoolean(); slot++) {
                        changed |= improves(cube, slot);
                    }
                }
            }
            return plan.inOrder(layout.snapshot());
        }

        private boolean improves(int cube, int slot) {
            boolean changed = false;
            for (int face : plan.rules().usable()) {
                changed |= layout.change(cube, slot, face, cube, slot, face) && settle();
            }
            for (int other = cube + 1; other < plan.cubeCount(); other++) {
                for (int target = 0; target < plan.slots(other); target++) {
                    changed |= layout.swap(cube, slot, other, target) && settle();
                }
            }
            return changed;
        }

        /** Keeps the latest change if it helps, and otherwise undoes it. */
        private boolean settle() {
            int[][] shapes = layout.shapes();
            if (obligations.faults(shapes) == 0) {
                long newDecent = decency.score(shapes);
                double newUse = use();
                if ((newDecent > decent || (newDecent == decent && newUse > use + 1e-9))
                        && score.score(shapes) >= least) {
                    layout.keep();
                    obligations.keep(shapes);
                    decent = newDecent;
                    use = newUse;
                    return true;
                }
            }
            layout.undo();
            return false;
        }

        /** A letter is of use as far as the words have it, and any letter a little; each further copy is of less. */
        private double use() {
            int[] copies = new int[plan.faces().count()];
            return Arrays.stream(layout.shapes())
                    .flatMapToInt(Arrays::stream)
                    .mapToDouble(shape -> (words.draw().share(shape) + 1.0 / copies.length) / ++copies[shape])
                    .sum();
        }
    }
}
