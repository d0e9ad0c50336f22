package org.letterworks.chains.longest;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPObjective;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolverParameters;
import com.google.ortools.linearsolver.MPVariable;
import java.util.Arrays;
import java.util.BitSet;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;

/** The flow as a linear or an integer programme, to which a cut is added for each island that it comes up with. */
final class CutProgram implements AutoCloseable {
    private static final double TOLERANCE = 1e-4;
    /** One link is enough to rule the flow out. More make the cut stronger, and the programme larger. */
    private static final int MOST_LINKS_IN_A_CUT = 500;

    private static final long WATCH_MILLIS = 100;
    private static final Executor OWN_THREAD = task -> new Thread(task, "longest-chain-watcher").start();

    private final Network network;
    private final boolean integer;
    private final MPSolver solver;
    private final MPVariable[] amounts;
    private final MPVariable[] starts;
    /** For each node with a prize, whether it is won. */
    private final Map<Integer, MPVariable> visits = new HashMap<>();

    CutProgram(Network network, boolean integer) {
        this.network = network;
        this.integer = integer;
        solver = MPSolver.createSolver(integer ? "SCIP" : "GLOP");
        amounts = network.links.stream().map(link -> variable(link.capacity())).toArray(MPVariable[]::new);
        starts = new MPVariable[network.nodes];
        Arrays.setAll(starts, node -> variable(network.mayStartAt(node) ? 1 : 0));

        MPObjective words = solver.objective();
        words.setMaximization();
        for (int link = 0; link < amounts.length; link++) {
            words.setCoefficient(amounts[link], network.links.get(link).gain());
        }
        MPConstraint oneStart = solver.makeConstraint(1, 1);
        for (int node = 0; node < network.nodes; node++) {
            if (network.isUsed(node)) {
                oneStart.setCoefficient(starts[node], 1);
                balance(node);
            }
            if (network.prize[node] > 0) {
                BitSet alone = new BitSet();
                alone.set(node);
                MPVariable visit = entered(alone);
                visits.put(node, visit);
                words.setCoefficient(visit, network.prize[node]);
            }
        }
    }

    /** Demands that flow enter the piece from outside, or start in it, before it is used. */
    void cut(Flow.Piece piece) {
        BitSet inside = new BitSet();
        piece.nodes().forEach(inside::set);
        MPVariable entered = entered(inside);
        piece.nodes().stream().map(visits::get).filter(Objects::nonNull).forEach(visit -> onlyIf(entered, visit, 1));
        piece.links().stream()
                .limit(MOST_LINKS_IN_A_CUT)
                .forEach(link ->
                        onlyIf(entered, amounts[link], network.links.get(link).capacity()));
    }

    /** Empty if time ran out before any flow was found, or if the linear programme's best flow is fractional. */
    Optional<Bounded> solve(Budget budget) {
        MPSolver.ResultStatus status = run(budget);
        boolean solved = status == MPSolver.ResultStatus.OPTIMAL;
        if (!solved && !(integer && status == MPSolver.ResultStatus.FEASIBLE)) {
            return Optional.empty();
        }
        double bound =
                integer ? solver.objective().bestBound() : solver.objective().value();
        int[] flow = whole(amounts);
        int[] start = whole(starts);
        if (flow.length < amounts.length || start.length < starts.length) {
            return Optional.empty();
        }
        int first = IntStream.range(0, start.length)
                .filter(node -> start[node] == 1)
                .findFirst()
                .orElseThrow();
        int upperBound = (int) Math.min(network.graph.wordCount(), network.givenWords() + bound + 0.01);
        return Optional.of(new Bounded(new Flow(network, first, flow), upperBound));
    }

    @Override
    public void close() {
        solver.delete();
    }

    /** The values up to the first that is not whole. */
    private static int[] whole(MPVariable[] variables) {
        return Arrays.stream(variables)
                .mapToDouble(MPVariable::solutionValue)
                .takeWhile(value -> Math.abs(value - Math.rint(value)) < TOLERANCE)
                .mapToInt(value -> (int) Math.rint(value))
                .toArray();
    }

    private MPVariable variable(int most) {
        return solver.makeVar(0, most, integer, "");
    }

    /** No more leaves a node than comes in or starts there. The one unit that is left over marks the chain's end. */
    private void balance(int node) {
        MPConstraint kept = solver.makeConstraint(0, 1);
        kept.setCoefficient(starts[node], 1);
        Arrays.stream(network.linksTo[node]).forEach(link -> kept.setCoefficient(amounts[link], 1));
        Arrays.stream(network.linksFrom[node]).forEach(link -> kept.setCoefficient(amounts[link], -1));
    }

    /** A variable that can be 1 only if flow comes into the nodes or starts in them. */
    private MPVariable entered(BitSet nodes) {
        MPVariable entered = variable(1);
        MPConstraint fed = solver.makeConstraint(0, MPSolver.infinity());
        fed.setCoefficient(entered, -1);
        nodes.stream().forEach(node -> {
            fed.setCoefficient(starts[node], 1);
            for (int link : network.linksTo[node]) {
                if (!nodes.get(network.links.get(link).from())) {
                    fed.setCoefficient(amounts[link], 1);
                }
            }
        });
        return entered;
    }

    private void onlyIf(MPVariable condition, MPVariable used, int most) {
        MPConstraint bound = solver.makeConstraint(0, MPSolver.infinity());
        bound.setCoefficient(condition, most);
        bound.setCoefficient(used, -1);
    }

    /** The solver knows the clock but not of a cancellation, so another thread watches for that. */
    private MPSolver.ResultStatus run(Budget budget) {
        solver.setTimeLimit(Math.max(1, budget.remaining().toMillis()));
        MPSolverParameters parameters = new MPSolverParameters();
        parameters.setDoubleParam(MPSolverParameters.DoubleParam.RELATIVE_MIP_GAP, 0);
        CompletableFuture<Void> solved = new CompletableFuture<>();
        CompletableFuture<Void> watcher = CompletableFuture.runAsync(() -> watch(budget, solved), OWN_THREAD);
        try {
            return solver.solve(parameters);
        } finally {
            solved.complete(null);
            // The watcher must be gone before the solver is freed.
            watcher.join();
            parameters.delete();
        }
    }

    private void watch(Budget budget, CompletableFuture<Void> solved) {
        while (!solved.isDone()) {
            if (budget.spent()) {
                solver.interruptSolve();
            }
            solved.copy()
                    .completeOnTimeout(null, WATCH_MILLIS, TimeUnit.MILLISECONDS)
                    .join();
        }
    }
}
