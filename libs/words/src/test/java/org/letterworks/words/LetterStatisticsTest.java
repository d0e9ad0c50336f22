package org.letterworks.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class LetterStatisticsTest {

    @Test
    void countsLettersPairsPositionsAndPatterns() {
        Language uzbek = Languages.find("uz").orElseThrow();
        int t = uzbek.letter("t").orElseThrow();
        int o = uzbek.letter("o'").orElseThrow();

        LetterStatistics counts = LetterStatistics.of(
                uzbek, Stream.of("toʻp", "oʻt", "toʻrt").map(uzbek::faces).toList());

        assertThat(List.of(counts.words(), counts.total(), counts.count(t))).containsExactly(3L, 9L, 4L);
        assertThat(List.of(counts.bigram(t, o), counts.bigram(o, t))).containsExactly(2L, 1L);
        assertThat(List.of(counts.countAt(0, t), counts.countAt(3, t), counts.countAt(4, t)))
                .containsExactly(2L, 1L, 0L);
        assertThat(counts.patterns()).isEqualTo(Map.of("CVC", 1L, "VC", 1L, "CVCC", 1L));
        assertThat(counts.lengths()).isEqualTo(Map.of(2, 1L, 3, 1L, 4, 1L));
    }
}
