package org.letterworks.chains.rules;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;

/** The points on which households play shiritori differently. */
public record KanaReading(SmallKana smallKana, LongVowel longVowel, Voicing voicing) {

    public static final KanaReading USUAL = new KanaReading(SmallKana.LARGE, LongVowel.SKIP, Voicing.KEEP);

    private static final String SMALL = "ぁぃぅぇぉっゃゅょゎゕゖ";
    private static final String LARGE = "あいうえおつやゆよわかけ";
    private static final String LONG_MARK = "ー";
    private static final List<String> BY_VOWEL =
            List.of("あかさたなはまやらわ", "いきしちにひみりゐ", "うくすつぬふむゆる", "えけせてねへめれゑ", "おこそとのほもよろを");

    /** What でんしゃ ends in. */
    public enum SmallKana {
        /** や */
        LARGE,
        /** し */
        SKIP,
        /** しゃ, which only a word that starts with しゃ may follow. */
        JOIN
    }

    /** What コーヒー ends in. */
    public enum LongVowel {
        /** ひ */
        SKIP,
        /** い */
        VOWEL
    }

    /** Whether か and が differ. */
    public enum Voicing {
        KEEP,
        IGNORE
    }

    /** Rewrites a word's hiragana as the units that this reading links. Never empty for a word that is not. */
    List<String> read(List<String> written) {
        List<String> units = new ArrayList<>(written.size());
        String previous = "";
        for (String each : written) {
            String kana = voicing == Voicing.IGNORE ? unvoiced(each) : each;
            if (units.isEmpty()) {
                units.add(large(kana));
            } else if (kana.equals(LONG_MARK)) {
                if (longVowel == LongVowel.VOWEL) {
                    units.add(vowelOf(previous));
                }
                continue;
            } else if (!SMALL.contains(kana) || smallKana == SmallKana.LARGE) {
                units.add(large(kana));
            } else if (smallKana == SmallKana.JOIN && !kana.equals("っ")) {
                // っ doubles the next consonant, so it is no part of the syllable before it.
                units.set(units.size() - 1, units.get(units.size() - 1) + kana);
            }
            previous = kana;
        }
        return units;
    }

    private static String large(String kana) {
        int index = SMALL.indexOf(kana);
        return index < 0 ? kana : LARGE.substring(index, index + kana.length());
    }

    private static String unvoiced(String kana) {
        return Normalizer.normalize(kana, Normalizer.Form.NFD).substring(0, 1);
    }

    private static String vowelOf(String kana) {
        String plain = large(unvoiced(kana));
        for (String row : BY_VOWEL) {
            if (row.contains(plain)) {
                return row.substring(0, 1);
            }
        }
        return plain;
    }
}
