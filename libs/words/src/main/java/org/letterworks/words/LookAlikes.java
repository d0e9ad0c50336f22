package org.letterworks.words;

import java.lang.Character.UnicodeScript;
import java.text.Normalizer;

/** Mends a word typed with the keyboard half in Latin and half in Cyrillic. */
final class LookAlikes {

    private static final String LATIN = "aceopxyijhəɵABCEHKMOPTXYIJƏƟ";
    private static final String CYRILLIC = "асеорхуіјһәөАВСЕНКМОРТХУІЈӘӨ";
    private static final String LATIN_TO_MEND = LATIN + "k";
    private static final String CYRILLIC_MENDED = CYRILLIC + "к";

    private LookAlikes() {}

    /** A word with no letter of the script is left alone: it is a foreign word, not a slip. */
    static String mend(String word, UnicodeScript script) {
        if ((script != UnicodeScript.CYRILLIC && script != UnicodeScript.LATIN) || !mixes(word, script)) {
            return word;
        }
        String from = script == UnicodeScript.CYRILLIC ? LATIN_TO_MEND : CYRILLIC;
        String to = script == UnicodeScript.CYRILLIC ? CYRILLIC_MENDED : LATIN;
        // Decomposed, so that Latin ë and á are mended along with e and a.
        char[] chars = Normalizer.normalize(word, Normalizer.Form.NFD).toCharArray();
        for (int i = 0; i < chars.length; i++) {
            int at = from.indexOf(chars[i]);
            chars[i] = at < 0 ? chars[i] : to.charAt(at);
        }
        return Normalizer.normalize(new String(chars), Normalizer.Form.NFC);
    }

    private static boolean mixes(String word, UnicodeScript script) {
        boolean own = false;
        boolean other = false;
        for (int i = 0; i < word.length(); i++) {
            if (Character.isLetter(word.charAt(i))) {
                boolean isOwn = UnicodeScript.of(word.charAt(i)) == script;
                own |= isOwn;
                other |= !isOwn;
            }
        }
        return own && other;
    }
}
