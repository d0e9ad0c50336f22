package org.letterworks.studio.pages;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.core.JsonParser;
import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class MessagesTest {
    @ParameterizedTest
    @ValueSource(strings = {"ko", "ru", "uz"})
    void aTranslationHasTheKeysAndPlaceholdersOfEnglish(String language) throws IOException {
        JsonNode english = bundle("en");
        JsonNode translation = bundle(language);

        assertThat(keys(translation)).containsExactlyElementsOf(keys(english));
        for (String key : keys(english)) {
            Set<String> expected = placeholders(forms(english.get(key)).get(0));
            assertThat(forms(translation.get(key)))
                    .as(key)
                    .allSatisfy(form -> assertThat(placeholders(form)).isEqualTo(expected));
        }
    }

    @ParameterizedTest
    @ValueSource(strings = {"ko", "ru", "uz"})
    void aTranslationSaysThatAModelMadeIt(String language) throws IOException {
        assertThat(bundle(language).get("bundle.origin").asText()).contains("model-translated");
    }

    @Test
    void thePagesUseEveryMessageAndNoOther() throws IOException {
        String scripts = Assets.scripts();
        List<String> used = Assets.matches(scripts, "\\bt\\('([^']+)'");
        List<String> families = Assets.matches(scripts, "\\bnamed\\('([^']+)'");

        assertThat(keys(bundle("en")))
                .containsAll(used)
                .allMatch(key -> used.contains(key) || families.contains(key.substring(0, key.indexOf('.'))));
    }

    private static JsonNode bundle(String language) throws IOException {
        return new ObjectMapper()
                .enable(JsonParser.Feature.STRICT_DUPLICATE_DETECTION)
                .readTree(Assets.read("messages/" + language + ".json"));
    }

    private static List<String> keys(JsonNode bundle) {
        return bundle.propertyStream().map(Map.Entry::getKey).toList();
    }

    /** A message's text, or its text for each plural category. */
    private static List<String> forms(JsonNode message) {
        assertThat(message.isTextual() || message.has("other")).isTrue();
        return message.isTextual()
                ? List.of(message.asText())
                : message.valueStream().map(JsonNode::asText).toList();
    }

    private static Set<String> placeholders(String text) {
        return Set.copyOf(Assets.matches(text, "\\{(\\w+)}"));
    }
}
