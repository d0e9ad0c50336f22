package org.letterworks.chains.outcomes;

/** What best play gives one player. {@code WIN} and {@code LOSE} are always proven. */
public enum Outcome {
    WIN,
    LOSE,
    UNKNOWN;

    /** The same result, for the other player. */
    public Outcome opposite() {
        return switch (this) {
            case WIN -> LOSE;
            case LOSE -> WIN;
            case UNKNOWN -> UNKNOWN;
        };
    }
}
