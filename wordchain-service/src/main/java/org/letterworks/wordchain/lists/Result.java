package org.letterworks.wordchain.lists;

import com.fasterxml.jackson.annotation.JsonProperty;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.letterworks.chains.outcomes.Outcome;

/** An {@link Outcome}, as the API spells it. */
@Schema(name = "ChainOutcome")
public enum Result {
    @JsonProperty("win")
    WIN,
    @JsonProperty("lose")
    LOSE,
    @JsonProperty("unknown")
    UNKNOWN;

    public static Result of(Outcome outcome) {
        return valueOf(outcome.name());
    }
}
