package org.letterworks.words;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Everything that an alphabet can read, found by longest match from the first {@code char}. */
final class Graphemes {

    private static final Grapheme[] NONE = {};
    private static final Comparator<Grapheme> LONGEST_FIRST = Comparator.comparingInt(each -> -each.key.length());

    private final BitSet characters = new BitSet();
    private Grapheme[][] byFirst = {};

    /** Adds a grapheme unless its key is taken; says whether it did. */
    boolean add(Grapheme grapheme) {
        char first = grapheme.key.charAt(0);
        if (first >= byFirst.length) {
            int known = byFirst.length;
            byFirst = Arrays.copyOf(byFirst, Math.min(2 * first + 1, Character.MAX_VALUE + 1));
            Arrays.fill(byFirst, known, byFirst.length, NONE);
        }
        if (find(grapheme.key) != null) {
            return false;
        }
        Grapheme[] longer = Arrays.copyOf(byFirst[first], byFirst[first].length + 1);
        longer[longer.length - 1] = grapheme;
        Arrays.sort(longer, LONGEST_FIRST);
        byFirst[first] = longer;
        grapheme.key.codePoints().forEach(characters::set);
        return true;
    }

    @Nullable
    Grapheme at(String text, int index) {
        char first = text.charAt(index);
        for (Grapheme candidate : first < byFirst.length ? byFirst[first] : NONE) {
            if (candidate.key.length() == 1 || text.startsWith(candidate.key, index)) {
                return candidate;
            }
        }
        return null;
    }

    @Nullable
    Grapheme find(String key) {
        Grapheme found = key.isEmpty() ? null : at(key, 0);
        return found != null && found.key.length() == key.length() ? found : null;
    }

    /** Whether every character of the text occurs in some grapheme. */
    boolean usesAll(String text) {
        return text.codePoints().allMatch(characters::get);
    }

    /** The graphemes of the text, or null if a part of it is unknown. */
    @Nullable
    List<Grapheme> read(String text) {
        List<Grapheme> read = new ArrayList<>(text.length());
        for (int i = 0; i < text.length(); ) {
            Grapheme next = at(text, i);
            if (next == null) {
                return null;
            }
            read.add(next);
            i += next.key.length();
        }
        return read;
    }
}
