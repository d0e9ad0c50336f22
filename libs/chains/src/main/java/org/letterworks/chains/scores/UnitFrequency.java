package org.letterworks.chains.scores;

import java.util.ArrayList;
import java.util.List;
import org.letterworks.chains.graph.ChainGraph;

/**
 * Where a unit stands in the words of a list.
 *
 * @param anywhere its occurrences
 * @param first the words that start on it
 * @param last the words that end on it
 * @param firstOrLast the words that do either; one that does both counts once
 */
public record UnitFrequency(int anywhere, int first, int last, int firstOrLast) {

    /** One entry for each unit, by its number. */
    public static List<UnitFrequency> of(ChainGraph graph) {
        int[] both = new int[graph.unitCount()];
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            if (graph.arcHead(arc) == graph.arcTail(arc)) {
                both[graph.arcHead(arc)] = graph.wordsOf(arc).length;
            }
        }
        boolean backwards = graph.linking().options().backwards();
        List<UnitFrequency> all = new ArrayList<>();
        for (int unit = 0; unit < graph.unitCount(); unit++) {
            int heads = graph.wordsWithHead(unit);
            int tails = graph.wordsWithTail(unit);
            all.add(new UnitFrequency(
                    graph.occurrences(unit),
                    backwards ? tails : heads,
                    backwards ? heads : tails,
                    heads + tails - both[unit]));
        }
        return all;
    }
}
