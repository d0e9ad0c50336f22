package org.letterworks.cubes.design.cleaning;

import java.util.List;
import java.util.Optional;
import org.letterworks.cubes.design.constraints.CompiledRules;
import org.letterworks.cubes.design.constraints.Obligations;
import org.letterworks.cubes.design.constraints.SlotPlan;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.cubes.design.problem.FaceDraw;
import org.letterworks.cubes.design.problem.SearchProblem;
import org.letterworks.cubes.design.problem.Tuning;
import org.letterworks.cubes.scoring.Demand;
import org.letterworks.cubes.scoring.Objective;

/** The search for the most {@link Decency}, in which some words of a list are required. */
final class CleaningProblem implements SearchProblem {
    private final SlotPlan plan;
    private final FaceDraw draw;
    /** For each face, the cost of the avoided words that hold it. */
    private final double[] risks;

    private final int[][] start;
    private final List<Demand> kept;
    private final List<CompiledRules.Word> barred;
    private final List<AvoidedWords> avoided;

    private CleaningProblem(
            DesignProblem problem,
            int[][] start,
            List<Demand> kept,
            List<CompiledRules.Word> barred,
            List<AvoidedWords> avoided) {
        this.start = start;
        this.kept = kept;
        this.barred = barred;
        this.avoided = avoided;
        plan = problem.plan();
        risks = new double[plan.faces().count()];
        avoided.forEach(words -> words.addRisks(risks));
        draw = problem.draw().shunning(face -> risks[face]);
    }

    /** Keeps the words that these cubes cover, and avoids the blocked ones. Coloured cubes have no words to keep. */
    static CleaningProblem ofBlocked(DesignProblem problem, int[][] start) {
        SlotPlan plan = problem.plan();
        CompiledRules rules = plan.rules();
        List<Demand> kept = rules.constraints().coloured()
                ? List.of()
                : problem.demands().all().stream().filter(rules.metBy(start)).toList();
        return new CleaningProblem(
                problem,
                start,
                kept,
                rules.forbidden(),
                List.of(
                        AvoidedWords.blocked(plan, rules.faces(), kept, AvoidedWords.UPRIGHT),
                        AvoidedWords.blocked(plan, rules.turnedFaces(), kept, 1)));
    }

    /** Requires every word, and avoids the forbidden ones. */
    static CleaningProblem ofForbidden(DesignProblem problem, int[][] start) {
        return new CleaningProblem(
                problem,
                start,
                problem.demands().all(),
                List.of(),
                List.of(AvoidedWords.forbidden(problem.plan().rules())));
    }

    int keptCount() {
        return kept.size();
    }

    @Override
    public SlotPlan plan() {
        return plan;
    }

    @Override
    public Tuning tuning() {
        return Tuning.CLEANING;
    }

    @Override
    public FaceDraw draw() {
        return draw;
    }

    @Override
    public long ceiling() {
        return avoided.stream().mapToLong(AvoidedWords::total).sum();
    }

    @Override
    public Objective objective() {
        return new Decency(avoided, risks);
    }

    @Override
    public Obligations obligations() {
        return new Obligations(plan.rules(), kept, barred);
    }

    @Override
    public Optional<int[][]> start() {
        return Optional.of(start);
    }
}
