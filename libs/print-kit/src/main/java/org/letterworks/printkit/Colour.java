package org.letterworks.printkit;

/** The kit's palette. Vowels stand on a tint and consonants on white, so they stay apart in greyscale. */
enum Colour {
    INK(0x1C2B3A),
    MUTED(0x5B6B7A),
    RULE(0xC3CDD6),
    WASH(0xF3F6F8),
    TAB(0xE2E7EC),
    WHITE(0xFFFFFF),
    CONSONANT(0x17406B),
    CONSONANT_FRAME(0x8FB0CF),
    VOWEL(0xB5301A),
    VOWEL_TINT(0xFBD5BD);

    final int rgb;

    Colour(int rgb) {
        this.rgb = rgb;
    }
}
