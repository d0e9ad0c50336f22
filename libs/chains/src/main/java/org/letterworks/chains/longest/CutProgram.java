package org.letterworks.chains.longest;

import com.google.ortools.linearsolver.MPConstraint;
import com.google.ortools.linearsolver.MPObjective;
import com.google.ortools.linearsolver.MPSolver;
import com.google.ortools.linearsolver.MPSolverParameters;
import com.google.ortools.linearsolver.MPVariable;
import java.util.Arrays;
import java.util.Optional;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;
import org.letterworks.chains.longest.Network.Link;

/** The flow as a linear or an integer programme, to which a cut is added for each island that it comes up with. */
final class CutProgram implements AutoCloseable {
    private static final double TOLERANCE = 1e-4;

    private final Network network;
    private final boolean integer;
    private final MPSolver solver;
    private final MPVariable[] amounts;
    private final MPVariable[] starts;
    private final MPVariable[] visits;

    CutProgram(Network network, boolean integer) {
        this.network = network;
        this.integer = integer;
        solver = MPSolver.createSolver(integer ? "SCIP" : "CLP");
        amounts = network.links.stream().map(link -> variable(link.capacity())).toArray(MPVariable[]::new);
        starts = new MPVariable[network.nodes];
        Arrays.setAll(starts, node -> variable(network.mayStartAt(node) ? 1 : 0));
        visits = new MPVariable[network.nodes];
        Arrays.setAll(visits, node -> variable(network.isUsed(node) ? 1 : 0));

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
                words.setCoefficient(visits[node], network.prize[node]);
                enteredIfVisited(new int[] {node}, node);
            }
        }
    }

    /** Demands that flow enter the island from outside, or start in it, before any of its links is used. */
    void cut(int[] island) {
        boolean[] inside = members(island);
        for (int node : island) {
            enteredIfVisited(island, node);
            for (int link : network.linksFrom[node]) {
                Link each = network.links.get(link);
                if (inside[each.to()]) {
                    MPConstraint usedIfVisited = solver.makeConstraint(0, MPSolver.infinity());
                    usedIfVisited.setCoefficient(visits[node], each.capacity());
                    usedIfVisited.setCoefficient(amounts[link], -1);
                }
            }
        }
    }

    /** Empty if time ran out before any flow was found, or if the linear programme's best flow is fractional. */
    Optional<Bounded> solve(Budget budget) {
        solver.setTimeLimit(Math.max(1, budget.remaining().toMillis()));
        MPSolverParameters parameters = new MPSolverParameters();
        parameters.setDoubleParam(MPSolverParameters.DoubleParam.RELATIVE_MIP_GAP, 0);
        MPSolver.ResultStatus status = solver.solve(parameters);
        parameters.delete();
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

    private void enteredIfVisited(int[] nodes, int visited) {
        boolean[] inside = members(nodes);
        MPConstraint entered = solver.makeConstraint(0, MPSolver.infinity());
        entered.setCoefficient(visits[visited], -1);
        for (int node : nodes) {
            entered.setCoefficient(starts[node], 1);
            for (int link : network.linksTo[node]) {
                if (!inside[network.links.get(link).from()]) {
                    entered.setCoefficient(amounts[link], 1);
                }
            }
        }
    }

    private boolean[] members(int[] nodes) {
        boolean[] members = new boolean[network.nodes];
        Arrays.stream(nodes).forEach(node -> members[node] = true);
        return members;
    }
}
