package org.letterworks.chains.play;

import java.util.random.RandomGenerator;
import org.letterworks.chains.outcomes.Outcome;

/** A player. It always moves while it has a word, and leaves the position as it found it. Safe to share. */
public interface Bot {

    /**
     * A chosen word.
     *
     * @param outcome what is proven for the player of the word
     */
    record Move(int word, Outcome outcome) {}

    /** The game must not be over. */
    Move choose(Position position, RandomGenerator random);
}
