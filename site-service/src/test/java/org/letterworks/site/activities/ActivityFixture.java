package org.letterworks.site.activities;

import static io.restassured.RestAssured.given;
import static org.letterworks.testing.Api.post;

import io.restassured.response.Response;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.letterworks.contracts.activities.JoinRequest;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.datasets.DatasetContent;
import org.letterworks.contracts.datasets.ListHistory;
import org.letterworks.contracts.games.GameCheck;
import org.letterworks.testing.Events;
import org.letterworks.testing.OtherServices;
import org.letterworks.words.Languages;

/** Starts each test with an open word chain on four words, of which the last is blocked. */
abstract class ActivityFixture {
    private static final List<String> WORDS = List.of("cat", "ten", "net", "toad");

    Events events;
    OtherServices others;

    String dataset;
    String path;
    String code;

    @BeforeEach
    void setAChain() {
        dataset = others.dataset(
                "en", WORDS, content -> content.putArray("blocked").add(3));
        revisions(dataset);
        others.serve(GameCheck.PATH, new GameCheck(null));
        create(Map.of("game", "chain"));
    }

    String revision(String id) {
        others.serve(
                DatasetContent.PATH + "/" + id,
                new DatasetContent(
                        id, null, Languages.find("en").orElseThrow().alphabet(), WORDS, null, List.of(), null, null));
        return id;
    }

    void revisions(String... ids) {
        others.serve(ListHistory.PATH + "/" + dataset, new ListHistory(List.of(), List.of(ids)));
    }

    String design(String datasetId) {
        String id = Ids.next();
        others.serve(
                "/v1/designs/" + id,
                Map.of(
                        "status",
                        "succeeded",
                        "finishedAt",
                        "2026-01-01T00:00:00Z",
                        "request",
                        Map.of("datasetId", datasetId),
                        "result",
                        Map.of("cubes", List.of(List.of("c"), List.of("a"), List.of("t")))));
        return id;
    }

    Response request(Map<String, String> fields) {
        Map<String, String> request = new HashMap<>(fields);
        request.put("datasetId", dataset);
        return post("/v1/activities", request);
    }

    void create(Map<String, String> fields) {
        Response made = request(fields)
                .then()
                .log()
                .ifValidationFails()
                .statusCode(201)
                .extract()
                .response();
        path = made.header("Location");
        code = made.path("code");
    }

    Response join(String name, String ticket) {
        return given().contentType("application/json")
                .header("Idempotency-Key", ticket)
                .body(new JoinRequest(code, name))
                .post("/v1/joins");
    }

    static String code(Response refusal, int status) {
        return refusal.then()
                .log()
                .ifValidationFails()
                .statusCode(status)
                .extract()
                .path("code");
    }
}
