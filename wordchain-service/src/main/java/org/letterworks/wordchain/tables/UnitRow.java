package org.letterworks.wordchain.tables;

import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.scores.Attractiveness;
import org.letterworks.chains.scores.UnitFrequency;
import org.letterworks.wordchain.analyses.StoredOutcomes;
import org.letterworks.wordchain.lists.Result;

/**
 * A row of the table of syllables or letters.
 *
 * @param outcome for the player who must follow the unit; null if it is no word's tail, and unknown if the analysis
 *     did not decide it or was not asked to
 */
public record UnitRow(
        String unit,
        int anywhere,
        int first,
        int last,
        int firstOrLast,
        double attractiveness,
        @Nullable Result outcome,
        @Nullable String winningReply) {

    private static final StoredOutcomes.Tail UNDECIDED = new StoredOutcomes.Tail(Result.UNKNOWN, null);

    private static final Sorting<UnitRow> SORTING = new Sorting<UnitRow>()
            .by("unit", UnitRow::unit)
            .by("anywhere", UnitRow::anywhere)
            .by("first", UnitRow::first)
            .by("last", UnitRow::last)
            .by("firstOrLast", UnitRow::firstOrLast)
            .by("attractiveness", UnitRow::attractiveness)
            .by("outcome", UnitRow::outcome);

    static List<UnitRow> table(ChainGraph graph, @Nullable StoredOutcomes outcomes, String sort) {
        List<UnitFrequency> frequencies = UnitFrequency.of(graph);
        return SORTING.rows(
                graph.unitCount(),
                unit -> {
                    UnitFrequency frequency = frequencies.get(unit);
                    StoredOutcomes.Tail tail =
                            outcomes == null ? UNDECIDED : outcomes.tails().getOrDefault(graph.unit(unit), UNDECIDED);
                    return new UnitRow(
                            graph.unit(unit),
                            frequency.anywhere(),
                            frequency.first(),
                            frequency.last(),
                            frequency.firstOrLast(),
                            Attractiveness.ofUnit(graph, unit),
                            graph.wordsWithTail(unit) == 0 ? null : tail.outcome(),
                            tail.winningReply());
                },
                sort);
    }
}
