package org.letterworks.words;

import java.text.Normalizer;
import java.util.EnumSet;
import java.util.HashMap;
import java.util.Locale;
import java.util.Map;
import java.util.Set;
import org.letterworks.words.Normalised.Change;

/** Evens out what keyboards and editors vary: invisible characters, spaces, dashes, apostrophes, forms and case. */
final class Typography {

    static final char APOSTROPHE = '\'';

    private static final String APOSTROPHES = "'`´ʹʻʼʽʾʿˈˊˋ‘’‛′‵ꞌ＇｀";
    private static final String DASHES = "‐‑‒–−﹣－";

    private final Map<String, String> capitals;
    private final Map<String, String> smalls = new HashMap<>();

    Typography(Map<String, String> capitals) {
        this.capitals = capitals;
        capitals.forEach((small, capital) -> smalls.put(capital, small));
    }

    /** The form in which text is looked up. */
    String key(String text) {
        return lowerCase(tidy(text, EnumSet.noneOf(Change.class)));
    }

    /** Composed text with single inner spaces, one kind of hyphen and one of apostrophe. Adds to {@code changes}. */
    static String tidy(String typed, Set<Change> changes) {
        StringBuilder text = new StringBuilder(typed.length());
        boolean spaceDue = false;
        for (int i = 0; i < typed.length(); ) {
            int c = typed.codePointAt(i);
            i += Character.charCount(c);
            if (Character.isWhitespace(c) || Character.isSpaceChar(c)) {
                if (c != ' ' || spaceDue || text.isEmpty() || i == typed.length()) {
                    changes.add(Change.SPACING);
                }
                spaceDue = !text.isEmpty();
            } else if (isInvisible(c)) {
                changes.add(Change.INVISIBLE_CHARACTER);
            } else {
                if (spaceDue) {
                    text.append(' ');
                    spaceDue = false;
                }
                appendPlainForm(text, c, changes);
            }
        }
        if (Normalizer.isNormalized(text, Normalizer.Form.NFC)) {
            return text.toString();
        }
        changes.add(Change.UNICODE_FORM);
        return Normalizer.normalize(text, Normalizer.Form.NFC);
    }

    private static void appendPlainForm(StringBuilder text, int c, Set<Change> changes) {
        if (APOSTROPHES.indexOf(c) >= 0) {
            text.append(APOSTROPHE);
        } else if (DASHES.indexOf(c) >= 0) {
            changes.add(Change.SPACING);
            text.append('-');
        } else if (isPresentationForm(c)) {
            changes.add(Change.UNICODE_FORM);
            text.append(Normalizer.normalize(Character.toString(c), Normalizer.Form.NFKC));
        } else if ((c == '゛' || c == '゜') && !text.isEmpty()) {
            changes.add(Change.UNICODE_FORM);
            text.append(c == '゛' ? '\u3099' : '\u309A');
        } else {
            text.appendCodePoint(c);
        }
    }

    /** Full NFKC would also glue loose jamo into syllables and turn superscripts into letters. */
    private static boolean isPresentationForm(int c) {
        return (c >= 0xFF01 && c <= 0xFF9F) || (c >= 0xFB00 && c <= 0xFB06);
    }

    private static boolean isInvisible(int c) {
        return c >= 0xAD
                && (Character.getType(c) == Character.FORMAT
                        || (c >= 0xFE00 && c <= 0xFE0F)
                        || c == 0x034F
                        || c == 0x3164
                        || c == 0xFFA0);
    }

    String lowerCase(String text) {
        return replace(text, smalls).toLowerCase(Locale.ROOT);
    }

    String upperCase(String text) {
        return replace(text, capitals).toUpperCase(Locale.ROOT);
    }

    private static String replace(String text, Map<String, String> pairs) {
        String replaced = text;
        for (Map.Entry<String, String> pair : pairs.entrySet()) {
            replaced = replaced.replace(pair.getKey(), pair.getValue());
        }
        return replaced;
    }
}
