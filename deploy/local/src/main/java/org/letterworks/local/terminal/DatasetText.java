package org.letterworks.local.terminal;

import com.fasterxml.jackson.databind.JsonNode;

/** A dataset and its import as text. */
public final class DatasetText {
    private DatasetText() {}

    public static String report(JsonNode dataset) {
        return title(dataset);
    }

    public static String title(JsonNode dataset) {
        return "%s: %s in %s, dataset %s"
                .formatted(
                        dataset.path("name").asText(),
                        Figures.count(dataset.path("wordCount").asLong(), "word"),
                        dataset.path("language").asText(),
                        dataset.path("id").asText());
    }
}
