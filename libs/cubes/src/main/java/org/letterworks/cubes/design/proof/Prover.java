package org.letterworks.cubes.design.proof;

import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.atomic.AtomicReference;
import org.letterworks.cubes.design.budget.TimeBudget;
import org.letterworks.cubes.design.problem.Candidate;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.ortools.OrTools;

/** Decides whether any cubes reach a score: by the bound where that is enough, and by CP-SAT on short lists. */
public final class Prover {
    /** Beyond this many different demands the solver hardly ever answers, and its model grows large. */
    private static final int MAX_DEMANDS = 64;

    public sealed interface Verdict {}

    public record Impossible() implements Verdict {}

    public record Found(Candidate cubes) implements Verdict {}

    public record Unknown() implements Verdict {}

    private Prover() {}

    public static boolean suits(DesignProblem problem) {
        return problem.demands().all().size()
                        + problem.plan().rules().required().size()
                <= MAX_DEMANDS;
    }

    /** {@code work} limits the solver in its own deterministic units, of very roughly a second each. */
    public static Verdict decide(DesignProblem problem, long goal, double work, TimeBudget time) {
        if (problem.demands().isAbridged()) {
            return new Unknown();
        }
        if (goal > (problem.demands().isExact() ? problem.ceiling() : problem.bound())) {
            return new Impossible();
        }
        // The first proof unpacks the native library, which can take longer than a short budget.
        if (!suits(problem) || time.isOver() || !time.outlasts(CompletableFuture.runAsync(OrTools::load))) {
            return new Unknown();
        }
        ExactModel question = new ExactModel(problem, goal, time::isOver);
        if (time.isOver()) {
            return new Unknown();
        }
        CpSolver solver = new CpSolver();
        // One worker and a limit on work give the same answer on every machine.
        solver.getParameters()
                .setNumWorkers(1)
                .setMaxDeterministicTime(work)
                .setMaxTimeInSeconds(time.nanosLeft() / 1e9)
                .setLinearizationLevel(0)
                .setCatchSigintSignal(false);
        AtomicReference<CpSolverStatus> status = new AtomicReference<>();
        time.run(1, () -> status.set(solver.solve(question.model)), () -> time.report(0), solver::stopSearch);
        if (status.get() == CpSolverStatus.OPTIMAL || status.get() == CpSolverStatus.FEASIBLE) {
            return new Found(problem.rate(question.cubes(solver)));
        }
        // Rounded weights could be just short of a goal that the true ones reach, unless no word or every word is
        // needed.
        boolean sound = problem.demands().isExact() || goal == 0 || goal == problem.bound();
        return status.get() == CpSolverStatus.INFEASIBLE && sound ? new Impossible() : new Unknown();
    }
}
