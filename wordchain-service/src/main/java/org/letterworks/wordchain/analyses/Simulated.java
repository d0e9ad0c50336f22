package org.letterworks.wordchain.analyses;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.play.Lengths;
import org.letterworks.chains.play.Simulation;

/**
 * The lengths of simulated games: an estimate. The figures are absent if no game was played.
 *
 * @param standardError of {@code meanLength}
 * @param byLength the fraction of the games that had each length
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Simulated(
        int games,
        @Nullable Double meanLength,
        @Nullable Double standardError,
        @Nullable Double sd,
        @Nullable Double skewness,
        Map<Integer, Double> byLength) {

    static Simulated of(Simulation simulation) {
        Lengths lengths = simulation.lengths();
        if (simulation.games() == 0) {
            return new Simulated(0, null, null, null, null, Map.of());
        }
        return new Simulated(
                simulation.games(),
                lengths.mean(),
                simulation.games() == 1 ? null : simulation.standardError(),
                lengths.sd(),
                lengths.skewness(),
                lengths.shares());
    }
}
