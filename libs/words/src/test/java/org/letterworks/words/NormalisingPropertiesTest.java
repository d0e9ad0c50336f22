package org.letterworks.words;

import static org.assertj.core.api.Assertions.assertThat;

import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.stream.Collectors;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.letterworks.words.Normalised.Accepted;

class NormalisingPropertiesTest {

    @Property(seed = "7", tries = 3000)
    void normalisingTwiceChangesNothingMoreAndEveryFormAgrees(@ForAll Random random) {
        Language language = Languages.all().get(random.nextInt(Languages.all().size()));
        List<String> pieces = new ArrayList<>(language.letters());
        pieces.addAll(language.alphabet().spellings().keySet());
        pieces.addAll(language.alphabet().folds().keySet());
        pieces.addAll(Languages.commonWords(language).subList(0, 20));
        pieces.addAll(List.of(" ", "-", "'", "’", "\u0301", "\u200B", "o", "е"));
        String typed = random.ints(1 + random.nextInt(5), 0, pieces.size())
                .mapToObj(pieces::get)
                .collect(Collectors.joining());

        Normalised composed = language.normalise(Normalizer.normalize(typed, Normalizer.Form.NFC));

        assertThat(spellingOf(language.normalise(Normalizer.normalize(typed, Normalizer.Form.NFD))))
                .isEqualTo(spellingOf(composed));
        if (composed instanceof Accepted word) {
            assertThat(language.normalise(word.spelling()))
                    .as("%s in %s", typed, language)
                    .isEqualTo(new Accepted(word.spelling(), word.length(), Set.of()));
            assertThat(language.units(word.spelling())).hasSize(word.length());
            // The invisible character sends the word down the slow path, which the fast one must agree with.
            assertThat(spellingOf(language.normalise(word.spelling() + "\u200B")))
                    .isEqualTo(word.spelling());
            assertThat(spellingOf(language.normalise(language.upperCase(word.spelling()))))
                    .isEqualTo(word.spelling());
        }
    }

    private static String spellingOf(Normalised normalised) {
        return normalised instanceof Accepted word ? word.spelling() : "";
    }

    @Test
    void theListsInEachDataFileAreWordsOfItsLanguage() {
        assertThat(Languages.all()).allSatisfy(language -> {
            assertThat(Languages.commonWords(language))
                    .isNotEmpty()
                    .allSatisfy(word ->
                            assertThat(spellingOf(language.normalise(word))).isEqualTo(word));
            assertThat(Languages.blockedWords(language))
                    .allSatisfy(word ->
                            assertThat(spellingOf(language.normalise(word))).isEqualTo(word));
        });
    }
}
