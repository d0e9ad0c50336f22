package org.letterworks.system.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.letterworks.system.releases.Baseline.JSON;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.Base64;
import java.util.List;

/** As much of an HTTP answer as a release promises. */
record Answer(int status, String type, JsonNode body) {
    static Answer of(HttpResponse<byte[]> response) throws IOException {
        String type = response.headers().firstValue("Content-Type").orElse("").replaceFirst(";.*", "");
        return new Answer(response.statusCode(), type, promised(type, response.body()));
    }

    /** @param grows whether the answer is a page that gains items as the system is used and extended */
    List<String> differences(Answer today, boolean grows) {
        if (status != today.status || !type.equals(today.type)) {
            return List.of("was %d %s and is %s".formatted(status, type, today));
        }
        if (grows) {
            return Within.missingItems(body.path("items"), today.body.path("items"));
        }
        return Within.differences(
                body, type.equals("text/csv") ? withoutNewColumns(today.body) : withoutBuiltInPictures(today.body));
    }

    /** A card from before the built-in pictures may have gained one. One that had any must keep it. */
    private JsonNode withoutBuiltInPictures(JsonNode today) {
        if (body.findValue("pictureSource") != null) {
            return today;
        }
        JsonNode copy = today.deepCopy();
        copy.findParents("pictureSource").stream()
                .filter(card -> card.path("pictureSource").asText().equals("built-in"))
                .forEach(card -> ((ObjectNode) card).putNull("pictureId"));
        return copy;
    }

    /** A table's new columns come after its released ones. A card may have gained a built-in picture here too. */
    private JsonNode withoutNewColumns(JsonNode lines) {
        var cut = JSON.createArrayNode();
        for (int index = 0; index < lines.size(); index++) {
            String released = body.path(index).asText();
            String line = lines.get(index).asText();
            String bare = line.replaceFirst(",built-in-[a-z0-9-]+,", ",,");
            cut.add(line.startsWith(released + ",") || bare.startsWith(released + ",") ? released : line);
        }
        return cut;
    }

    private static JsonNode promised(String type, byte[] body) throws IOException {
        List<String> lines = new String(body, UTF_8).lines().toList();
        return switch (type) {
            case "application/json" -> JSON.readTree(body);
            case "application/problem+json" -> ((ObjectNode) JSON.readTree(body)).put("detail", Within.ANY_TEXT);
            case "text/event-stream" ->
                JSON.readTree(lines.stream()
                        .filter(line -> line.startsWith("data:"))
                        .reduce((earlier, later) -> later)
                        .orElseThrow()
                        .substring("data:".length()));
            case "image/png" -> JSON.valueToTree(Base64.getEncoder().encodeToString(body));
            // How a kit is drawn may improve.
            case "application/pdf", "image/svg+xml" -> JSON.nullNode();
            default -> JSON.valueToTree(lines);
        };
    }
}
