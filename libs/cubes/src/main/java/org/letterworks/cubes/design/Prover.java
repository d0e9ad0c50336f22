package org.letterworks.cubes.design;

import com.google.ortools.sat.CpSolver;
import com.google.ortools.sat.CpSolverStatus;
import java.util.concurrent.atomic.AtomicReference;
import org.letterworks.ortools.OrTools;

/** Decides whether any cubes reach a score: by the bound where that is enough, and by CP-SAT on short lists. */
final class Prover {
    /** Beyond this many different demands the solver hardly ever answers, and its model grows large. */
    private static final int MAX_DEMANDS = 64;

    sealed interface Verdict {}

    record Impossible() implements Verdict {}

    record Found(Candidate cubes) implements Verdict {}

    record Unknown() implements Verdict {}

    private Prover() {}

    static boolean suits(Task task) {
        return task.demands.weights().size() + task.frame.brief.required.size() <= MAX_DEMANDS;
    }

    /** {@code work} limits the solver in its own deterministic units, of very roughly a second each. */
    static Verdict decide(Task task, long goal, double work, Watch watch) {
        if (goal > task.bound) {
            return new Impossible();
        }
        if (!suits(task) || watch.isOver()) {
            return new Unknown();
        }
        OrTools.load();
        ExactModel question = new ExactModel(task, goal);
        CpSolver solver = new CpSolver();
        // One worker and a limit on work give the same answer on every machine.
        solver.getParameters()
                .setNumWorkers(1)
                .setMaxDeterministicTime(work)
                .setMaxTimeInSeconds(watch.nanosLeft() / 1e9)
                .setLinearizationLevel(0)
                .setCatchSigintSignal(false);
        AtomicReference<CpSolverStatus> status = new AtomicReference<>();
        watch.run(1, () -> status.set(solver.solve(question.model)), () -> watch.report(0), solver::stopSearch);
        if (status.get() == CpSolverStatus.OPTIMAL || status.get() == CpSolverStatus.FEASIBLE) {
            return new Found(task.rate(question.cubes(solver)));
        }
        // Rounded weights could be just short of a goal that the true ones reach, unless no word or every word is
        // needed.
        boolean sound = task.demands.isExact() || goal == 0 || goal == task.bound;
        return status.get() == CpSolverStatus.INFEASIBLE && sound ? new Impossible() : new Unknown();
    }
}
