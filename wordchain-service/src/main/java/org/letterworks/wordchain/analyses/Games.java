package org.letterworks.wordchain.analyses;

import com.fasterxml.jackson.annotation.JsonInclude;
import java.util.Map;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.counting.GameCount;
import org.letterworks.chains.play.Lengths;

/**
 * Every game, counted. Counts are decimal strings. They and the figures of their shape are absent unless exact.
 *
 * @param reason why there is no count
 * @param randomPlay sampled games between two players who move at random, which favours short games
 */
@JsonInclude(JsonInclude.Include.NON_NULL)
public record Games(
        boolean exact,
        @Nullable String reason,
        @Nullable String total,
        @Nullable String endingOnDeadEnd,
        @Nullable Map<Integer, String> byLength,
        @Nullable Double meanLength,
        @Nullable Double sd,
        @Nullable Double skewness,
        @Nullable Double excessKurtosis,
        Simulated randomPlay) {

    static Games of(GameCount count, Simulated randomPlay) {
        if (!(count instanceof GameCount.Exact exact)) {
            String reason = switch (((GameCount.Unfinished) count).limit()) {
                case TIME ->
                    "Time ran out before every game was counted. Give more seconds, or fewer words with top or sample.";
                case MEMORY ->
                    "Counting every game of this list needs more memory than a job has. Take fewer words with top or sample.";
            };
            return new Games(false, reason, null, null, null, null, null, null, null, randomPlay);
        }
        Map<Integer, String> byLength = new TreeMap<>();
        exact.byLength().forEach((length, games) -> byLength.put(length, games.toString()));
        Lengths lengths = Lengths.of(exact.byLength());
        return new Games(
                true,
                null,
                exact.total().toString(),
                exact.endingOnDeadEnd().toString(),
                byLength,
                lengths.mean(),
                lengths.sd(),
                lengths.skewness(),
                lengths.excessKurtosis(),
                randomPlay);
    }
}
