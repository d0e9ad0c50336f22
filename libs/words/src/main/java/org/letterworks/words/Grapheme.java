package org.letterworks.words;

import java.util.List;

/** A piece of text that an alphabet knows: a letter, another spelling of one, a syllable, or a sign with no face. */
final class Grapheme {

    /** As it is looked up: see {@link Typography#key}. */
    final String key;

    final String spelling;
    final int[] faces;
    final List<String> units;

    Grapheme(String key, String spelling, int[] faces, List<String> units) {
        this.key = key;
        this.spelling = spelling;
        this.faces = faces;
        this.units = units;
    }

    Grapheme typedAs(String otherKey) {
        return new Grapheme(otherKey, spelling, faces, units);
    }
}
