package org.letterworks.wordchain.tables;

import java.util.List;
import java.util.OptionalInt;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.scores.Attractiveness;
import org.letterworks.wordchain.analyses.StoredOutcomes;
import org.letterworks.wordchain.lists.Result;
import org.letterworks.wordchain.lists.WordList;

/**
 * A row of the table of words.
 *
 * @param successors how many other words may follow it
 * @param lookAhead how well it keeps a game going
 * @param outcome for the player who opens the game with it
 * @param component the number of its strongly connected component, or null if it is on no cycle with other words
 */
public record WordRow(
        String word,
        String head,
        String tail,
        int successors,
        int predecessors,
        double attractiveness,
        double lookAhead,
        Result outcome,
        boolean oneMoveWin,
        @Nullable Integer component,
        boolean blocked) {

    private static final Sorting<WordRow> SORTING = new Sorting<WordRow>()
            .by("word", WordRow::word)
            .by("head", WordRow::head)
            .by("tail", WordRow::tail)
            .by("successors", WordRow::successors)
            .by("predecessors", WordRow::predecessors)
            .by("attractiveness", WordRow::attractiveness)
            .by("lookAhead", WordRow::lookAhead)
            .by("outcome", WordRow::outcome)
            .by("oneMoveWin", WordRow::oneMoveWin)
            .by("component", WordRow::component)
            .by("blocked", WordRow::blocked);

    static List<WordRow> table(WordList list, @Nullable StoredOutcomes outcomes, @Nullable String sort) {
        return SORTING.rows(list.graph().wordCount(), word -> of(list, outcomes, word), sort);
    }

    private static WordRow of(WordList list, @Nullable StoredOutcomes outcomes, int word) {
        ChainGraph graph = list.graph();
        int arc = graph.arcOf(word);
        OptionalInt component = list.components().numberOf(arc);
        return new WordRow(
                graph.word(word),
                graph.unit(graph.head(word)),
                graph.unit(graph.tail(word)),
                graph.successors(arc),
                graph.predecessors(arc),
                Attractiveness.ofArc(graph, arc),
                list.lookAhead().ofArc(arc),
                outcomes == null ? Result.UNKNOWN : outcomes.opening(word),
                graph.winsAtOnce(arc),
                component.isPresent() ? component.getAsInt() : null,
                list.isBlocked(word));
    }
}
