package org.letterworks.system.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.system.releases.Baseline.JSON;
import static org.letterworks.system.releases.BlackBox.patiently;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.letterworks.harness.Topics;

/** The caller who makes a baseline's data. What she makes, she names by its path. */
record Author(BlackBox system, String key) {
    /** Model-written, as are all the lists of a baseline. */
    static final String WORDS = "cat\ntiger\nrat\ntoad\ndog\ngoat\ntrout\nemu\nmole\neel\nlynx\nfox\n";

    Author(BlackBox system) {
        this(system, BlackBox.KEY);
    }

    /** Random letters, for which no search soon proves its cubes the best and stops. */
    static String hardList() {
        Random random = new Random(1);
        return Stream.generate(() -> new String(random.ints(4, 'a', 'z' + 1).toArray(), 0, 4))
                .limit(150)
                .collect(Collectors.joining("\n"));
    }

    static String idOf(String path) {
        return path.substring(path.lastIndexOf('/') + 1);
    }

    static JsonNode json(String text) {
        try {
            return JSON.readTree(text);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    Request signed(Request request) {
        return request.by(key);
    }

    JsonNode succeed(Request request) {
        Answer answer = system.send(signed(request));
        assertThat(answer.status()).as("%s: %s", request, answer).isBetween(200, 299);
        return answer.body();
    }

    JsonNode get(String path) {
        return succeed(Request.get(path));
    }

    String create(Request request) {
        return request.path().replaceFirst("\\?.*", "") + "/"
                + succeed(request).path("id").asText();
    }

    /** Starts a job or a game on a dataset. */
    String start(String collection, String dataset, String fields) {
        return create(
                Request.post("/v1/" + collection, "{\"datasetId\": \"%s\", %s}".formatted(idOf(dataset), fields)));
    }

    String finish(String collection, String dataset, String fields) {
        return awaitStatus(start(collection, dataset, fields), "succeeded");
    }

    String awaitStatus(String path, String status) {
        JsonNode settled = patiently(path)
                .until(() -> get(path), state -> !state.path("status").asText().matches("queued|running"));
        assertThat(settled.path("status").asText()).as("%s", settled).isEqualTo(status);
        return path;
    }

    /** Sends a list, or a part of one, as an outside pipeline does. */
    void submit(String submissionId, String fields) {
        String topic = Topics.named("dataset.submitted");
        JsonNode event = json("""
                {"specversion": "1.0", "id": "%s", "source": "/baseline", "type": "%s",
                 "data": {"submissionId": "%s", %s}}""".formatted(UUID.randomUUID(), topic, submissionId, fields));
        system.publish(List.of(new Event(topic, submissionId, Map.of(), event)));
    }

    /** The dataset that a submission will be, which is settled when its first part is read. */
    String awaitSubmission(String submissionId) {
        List<String> ids = patiently(submissionId)
                .until(
                        () -> system.databases.column(
                                "dataset", "select dataset_id from submission where id = ?", submissionId),
                        found -> !found.isEmpty());
        return "/v1/datasets/" + ids.get(0);
    }
}
