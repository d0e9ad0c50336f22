package org.letterworks.printkit;

import java.util.List;
import org.jspecify.annotations.Nullable;

/** A word to spell, with one way to lay it out on the cubes. */
public record Card(
        String word, @Nullable String gloss, @Nullable Picture picture, List<Step> steps) {

    public Card {
        steps = List.copyOf(steps);
    }

    /**
     * One cube of the word.
     *
     * @param letters what the cube shows as the word is read
     * @param cube the cube's index, from 0
     * @param turned whether the face is used the other way up
     */
    public record Step(String letters, int cube, boolean turned) {}
}
