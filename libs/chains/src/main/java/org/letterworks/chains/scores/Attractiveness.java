package org.letterworks.chains.scores;

import org.letterworks.chains.graph.ChainGraph;

/**
 * The essay's idea that a unit is attractive when it is common and about as often a head as a tail. The essay gives no
 * formula; this project takes the harmonic mean of the two counts, which is their average when they are equal and
 * falls to 0 as they part.
 */
public final class Attractiveness {
    private Attractiveness() {}

    public static double ofUnit(ChainGraph graph, int unit) {
        double heads = graph.wordsWithHead(unit);
        double tails = graph.wordsWithTail(unit);
        return heads + tails == 0 ? 0 : 2 * heads * tails / (heads + tails);
    }

    /** The geometric mean of the head's score and the tail's. */
    public static double ofArc(ChainGraph graph, int arc) {
        return Math.sqrt(ofUnit(graph, graph.arcHead(arc)) * ofUnit(graph, graph.arcTail(arc)));
    }
}
