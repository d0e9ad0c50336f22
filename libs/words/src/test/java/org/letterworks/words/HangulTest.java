package org.letterworks.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class HangulTest {

    @Test
    void everySyllableDecomposesAsUnicodeSaysAndComposesBack() {
        for (char syllable = '가'; syllable <= '힣'; syllable++) {
            Hangul.Syllable jamo = Hangul.decompose(syllable);
            String open = Normalizer.normalize("" + jamo.initial() + jamo.medial(), Normalizer.Form.NFKD);

            assertThat(Normalizer.normalize(String.valueOf(syllable), Normalizer.Form.NFD))
                    .startsWith(open)
                    .hasSize(jamo.finalConsonant() == Hangul.NO_FINAL ? 2 : 3);
            assertThat(Hangul.compose(jamo.initial(), jamo.medial(), jamo.finalConsonant()))
                    .isEqualTo(syllable);
        }
    }

    @ParameterizedTest
    @CsvSource({"닭, ㄷㅏㄹㄱ", "왜, ㅇㅗㅏㅣ", "있, ㅇㅣㅅㅅ", "값, ㄱㅏㅂㅅ", "뛰, ㄷㄷㅜㅣ"})
    void compoundJamoGiveTheirParts(char syllable, String basic) {
        assertThat(Hangul.basicJamo(syllable)).isEqualTo(basic);
    }
}
