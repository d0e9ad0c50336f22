package org.letterworks.cubes.spelling;

import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * The constraints that bear on spelling.
 *
 * @param turnable groups of letters that one face shows as it is turned; groups that share a letter are one group
 * @param lettersStandIn whether {@code s} and {@code h} may spell "sh" in a set that has an {@code sh} face
 */
public record SpellingRules(List<List<String>> turnable, boolean lettersStandIn) {
    public static final SpellingRules DEFAULT = new SpellingRules(List.of(), true);

    public SpellingRules {
        turnable = turnable.stream().map(List::copyOf).toList();
    }

    /** These rules, but for those that are given. */
    public SpellingRules with(@Nullable List<List<String>> otherTurnable, @Nullable Boolean otherStandIn) {
        return new SpellingRules(
                otherTurnable == null ? turnable : otherTurnable, otherStandIn == null ? lettersStandIn : otherStandIn);
    }
}
