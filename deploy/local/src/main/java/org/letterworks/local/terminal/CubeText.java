package org.letterworks.local.terminal;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import org.letterworks.local.client.Json;

/** Cubes and their coverage as text. */
public final class CubeText {
    /** How a blank face, which the API writes as the empty string, is shown and typed. */
    public static final String BLANK = "_";

    private CubeText() {}

    /** A row for each cube. */
    public static String cubes(JsonNode cubes) {
        Table table = new Table();
        int number = 1;
        for (JsonNode cube : cubes) {
            List<String> row = new ArrayList<>(List.of("cube " + number++ + ":"));
            Json.list(cube).forEach(face -> row.add(face.asText().isEmpty() ? BLANK : face.asText()));
            table.row(row);
        }
        return table.toString();
    }

    /** Such as "297 of 300 words (99.0%)". */
    public static String coverage(JsonNode coverage) {
        return "%s of %s (%s)"
                .formatted(
                        Figures.count(coverage.path("covered").asLong()),
                        Figures.count(coverage.path("total").asLong(), "word"),
                        percent(coverage));
    }

    public static String percent(JsonNode coverage) {
        return Figures.percent(100
                * coverage.path("covered").asDouble()
                / Math.max(1, coverage.path("total").asDouble()));
    }
}
