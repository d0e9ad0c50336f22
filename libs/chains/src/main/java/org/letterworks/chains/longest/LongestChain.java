package org.letterworks.chains.longest;

import java.util.List;

/** The longest chain found, and a length that no chain exceeds. */
public record LongestChain(List<String> words, int upperBound) {

    public boolean proven() {
        return words.size() == upperBound;
    }
}
