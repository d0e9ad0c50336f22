package org.letterworks.chains.longest;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.ortools.OrTools;

/**
 * Finds the longest chain as an integer flow, with cuts that force it to be connected (Inui and others, 2004).
 *
 * <p>A minimum-cost flow gives a first chain and bound. If islands keep them apart, a linear programme cuts the islands
 * off, round after round, and an integer programme takes over should its flow turn fractional. It stops when chain and
 * bound meet or the budget is spent; the first flow always runs to its end.
 */
public final class LongestChainSolver {
    private final Network network;
    private final Budget budget;
    private final List<Flow.Piece> toCut = new ArrayList<>();
    private LongestChain best;

    private LongestChainSolver(Network network, Budget budget) {
        this.network = network;
        this.budget = budget;
        best = new LongestChain(List.of(), network.graph.wordCount());
    }

    /** Loads OR-Tools, which takes about a second, once. Optional: it keeps that second out of the first budget. */
    public static void prepare() {
        OrTools.load();
    }

    public static LongestChain solve(ChainGraph graph, Budget budget) {
        return solveFrom(graph, Network.NONE, budget);
    }

    public static LongestChain solveFrom(ChainGraph graph, int firstWord, Budget budget) {
        if (graph.wordCount() == 0) {
            return new LongestChain(List.of(), 0);
        }
        OrTools.load();
        LongestChainSolver solver = new LongestChainSolver(new Network(graph, firstWord), budget);
        solver.learn(FlowRelaxation.solve(solver.network));
        solver.cutIslands(false);
        solver.cutIslands(true);
        return solver.best;
    }

    private void cutIslands(boolean integer) {
        if (finished()) {
            return;
        }
        try (CutProgram program = new CutProgram(network, integer)) {
            int cut = 0;
            do {
                toCut.subList(cut, toCut.size()).forEach(program::cut);
                cut = toCut.size();
                Optional<Bounded> found = program.solve(budget);
                found.ifPresent(this::learn);
            } while (toCut.size() > cut && !finished());
        }
    }

    private void learn(Bounded found) {
        keep(found.flow().chain(), found.upperBound());
        List<Flow.Piece> pieces = found.flow().pieces();
        if (pieces.size() == 1) {
            return;
        }
        // The chain's own piece is cut too, or the next flow would start on an island and leave this piece as one.
        toCut.addAll(pieces);
        if (network.firstWord == Network.NONE) {
            Flow.Piece largest = Collections.max(
                    pieces, Comparator.comparingInt(piece -> piece.links().size()));
            keep(found.flow().from(largest.nodes().get(0)).chain(), found.upperBound());
        }
    }

    private void keep(List<String> chain, int upperBound) {
        best = new LongestChain(
                chain.size() > best.words().size() ? chain : best.words(), Math.min(best.upperBound(), upperBound));
    }

    private boolean finished() {
        return best.proven() || budget.spent();
    }
}
