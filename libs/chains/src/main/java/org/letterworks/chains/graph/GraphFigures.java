package org.letterworks.chains.graph;

/**
 * The size and shape of the graph of words, found without building it.
 *
 * @param edges ordered pairs of different words that link
 * @param isolated words with no edge
 * @param deadEnds words that no other word follows, isolated ones included
 * @param oneMoveWins dead ends that win for their player, which is all but those that lose by rule
 * @param components strongly connected components of two or more words
 * @param largestComponent the number of words in the largest of them
 */
public record GraphFigures(
        int words, long edges, int isolated, int deadEnds, int oneMoveWins, int components, int largestComponent) {

    public static GraphFigures of(ChainGraph graph, Components components) {
        long edges = 0;
        int isolated = 0;
        int deadEnds = 0;
        int oneMoveWins = 0;
        for (int arc = 0; arc < graph.arcCount(); arc++) {
            int size = graph.wordsOf(arc).length;
            edges += (long) size * graph.successors(arc);
            isolated += graph.isolated(arc) ? size : 0;
            deadEnds += graph.successors(arc) == 0 ? size : 0;
            oneMoveWins += graph.winsAtOnce(arc) ? size : 0;
        }
        int largest = components.all().isEmpty() ? 0 : components.all().get(0).words();
        return new GraphFigures(
                graph.wordCount(),
                edges,
                isolated,
                deadEnds,
                oneMoveWins,
                components.all().size(),
                largest);
    }
}
