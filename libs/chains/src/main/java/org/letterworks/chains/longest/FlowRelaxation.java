package org.letterworks.chains.longest;

import com.google.ortools.graph.MinCostFlow;
import com.google.ortools.graph.MinCostFlowBase;
import java.util.Arrays;
import org.letterworks.chains.longest.Network.Link;

/** The best flow if islands are allowed, by minimum-cost flow. It takes polynomial time, and bounds every chain. */
final class FlowRelaxation {
    private FlowRelaxation() {}

    static Bounded solve(Network network) {
        MinCostFlow solver = new MinCostFlow();
        try {
            // Links come first, so that their numbers are the solver's. Node n is entered at n and left at exit + n.
            int exit = network.nodes;
            int source = 2 * exit;
            int sink = source + 1;
            for (Link link : network.links) {
                solver.addArcWithCapacityAndUnitCost(exit + link.from(), link.to(), link.capacity(), -link.gain());
            }
            int[] startArcs = new int[network.nodes];
            for (int node = 0; node < network.nodes; node++) {
                if (network.isUsed(node)) {
                    solver.addArcWithCapacityAndUnitCost(node, exit + node, 1, -network.prize[node]);
                    solver.addArcWithCapacityAndUnitCost(node, exit + node, network.graph.wordCount(), 0);
                    solver.addArcWithCapacityAndUnitCost(exit + node, sink, 1, 0);
                }
                startArcs[node] = network.mayStartAt(node)
                        ? solver.addArcWithCapacityAndUnitCost(source, node, 1, 0)
                        : Network.NONE;
            }
            solver.setNodeSupply(source, 1);
            solver.setNodeSupply(sink, -1);
            MinCostFlowBase.Status status = solver.solve();
            if (status != MinCostFlowBase.Status.OPTIMAL) {
                throw new IllegalStateException("The minimum-cost flow ended as " + status + ".");
            }
            int start = 0;
            while (startArcs[start] == Network.NONE || solver.getFlow(startArcs[start]) == 0) {
                start++;
            }
            int[] amounts = new int[network.links.size()];
            Arrays.setAll(amounts, link -> (int) solver.getFlow(link));
            return new Bounded(new Flow(network, start, amounts), network.givenWords() - (int) solver.getOptimalCost());
        } finally {
            solver.delete();
        }
    }
}
