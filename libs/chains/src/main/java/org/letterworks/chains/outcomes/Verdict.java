package org.letterworks.chains.outcomes;

/**
 * The outcome for the player to move.
 *
 * @param arc for a win, an arc of the graph whose words win; otherwise, or where the rule has already made the other
 *     player lose, {@link #NO_ARC}
 */
public record Verdict(Outcome outcome, int arc) {
    public static final int NO_ARC = -1;

    static final Verdict LOST = new Verdict(Outcome.LOSE, NO_ARC);
    static final Verdict OPEN = new Verdict(Outcome.UNKNOWN, NO_ARC);
}
