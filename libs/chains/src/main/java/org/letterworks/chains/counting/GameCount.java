package org.letterworks.chains.counting;

import java.math.BigInteger;
import java.util.SortedMap;

/** The number of games, exactly or not at all. */
public sealed interface GameCount {

    /**
     * Every game, counted.
     *
     * @param endingOnDeadEnd the games whose last word no other word of the list follows
     * @param byLength the games of each length in words, for the lengths that occur
     */
    record Exact(BigInteger total, BigInteger endingOnDeadEnd, SortedMap<Integer, BigInteger> byLength)
            implements GameCount {}

    /** The count would need more of something than it was given. */
    record Unfinished(Limit limit) implements GameCount {}

    enum Limit {
        TIME,
        MEMORY
    }
}
