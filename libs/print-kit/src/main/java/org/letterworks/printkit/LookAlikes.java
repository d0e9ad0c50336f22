package org.letterworks.printkit;

import java.util.List;
import java.util.Set;

/** Which letters read as others when a cube lies the wrong way up. */
final class LookAlikes {

    /** Pairs in which either letter, turned, passes for the other. */
    private static final List<String> TWINS = List.of(
            "bq", "dp", "nu", "mw", "69", "MW", "NZ", "HI", "eə", "еә", "ㄱㄴ", "ㅏㅓ", "ㅏㅗ", "ㅏㅜ", "ㅓㅗ", "ㅓㅜ", "ㅗㅜ", "ㅑㅕ",
            "ㅑㅛ", "ㅑㅠ", "ㅕㅛ", "ㅕㅠ", "ㅛㅠ", "ㅡㅣ");

    /** Pairs that are only close, but close enough for a beginner to mix up. */
    private static final List<String> NEAR =
            List.of("CU", "EM", "EW", "еэ", "эє", "ЭЄ", "рь", "РЬ", "ЕШ", "くへ", "いこ", "クケ", "ソン", "シツ");

    private LookAlikes() {}

    static boolean twins(String one, String other) {
        return TWINS.contains(one + other) || TWINS.contains(other + one);
    }

    /** Whether a turn could make this printed letter read as another of the printed alphabet. */
    static boolean misreadable(String letter, Set<String> alphabet) {
        return alphabet.stream()
                .anyMatch(other ->
                        twins(letter, other) || NEAR.contains(letter + other) || NEAR.contains(other + letter));
    }
}
