package org.letterworks.site.activities;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.site.School.with;
import static org.letterworks.testing.Api.eventually;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import jakarta.inject.Inject;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.games.GameCheck;
import org.letterworks.http.Problem;
import org.letterworks.messages.ChainMessage.NoChainWords;
import org.letterworks.site.School;

@QuarkusTest
class ActivitiesTest extends ActivityFixture {
    @Inject
    Activities activities;

    @Test
    void theLinkLeadsToTheOriginThatTheTeacherUsed() {
        JsonPath activity = given().header("X-Forwarded-Host", "words.example")
                .header("X-Forwarded-Proto", "https")
                .get(path)
                .jsonPath();

        assertThat(activity.getString("url")).isEqualTo("https://words.example/play/" + code);
        assertThat(get("/v1/activities?datasetId=" + dataset).jsonPath().getList("items.code"))
                .containsExactly(code);
        assertThat(get(path + "/qr.svg").asString()).startsWith("<svg");
        assertThat(get("/v1/joins/{code}", code.substring(0, 4).toLowerCase(Locale.ROOT) + " " + code.substring(4))
                        .<String>path("code"))
                .isEqualTo(code);
    }

    @Test
    void theTeacherHearsOfAMistakeAtOnce() {
        others.serve("/v1/datasets/" + dataset + "/pipeline", Map.of("status", "succeeded", "steps", List.of()));

        assertThat(code(request(Map.of("game", "chain", "level", "copy")), 422)).isEqualTo("setting-of-other-game");
        assertThat(code(request(Map.of("game", "chain", "expiresAt", "2020-01-01T00:00:00Z")), 422))
                .isEqualTo("bad-activity-end");
        assertThat(code(request(Map.of("game", "chain", "pageLanguage", "xx")), 422))
                .isEqualTo("unknown-choice");
        assertThat(code(request(Map.of("game", "cubes")), 422)).isEqualTo("no-cubes-to-play");
        assertThat(code(request(Map.of("game", "cubes", "designId", design(Ids.next()))), 422))
                .isEqualTo("cubes-of-other-list");
        others.serve(
                GameCheck.PATH,
                new GameCheck(Problem.unprocessable(new NoChainWords()).body()));
        assertThat(code(request(Map.of("game", "chain")), 422)).isEqualTo("no-chain-words");
    }

    @Test
    void anotherSchoolSeesNothingOfIt() {
        String south = School.open().key();

        for (String part : List.of("", "/results", "/players", "/report", "/qr.svg")) {
            with(south).get(path + part).then().statusCode(404);
        }
        with(south).delete(path).then().statusCode(404);
        with(south)
                .body(Map.of("datasetId", dataset, "game", "chain"))
                .post("/v1/activities")
                .then()
                .statusCode(404);
        assertThat(with(south).get("/v1/activities").jsonPath().getList("items"))
                .isEmpty();
        with(south)
                .body(Map.of("origins", List.of("https://south.example")))
                .put("/v1/frame-origins")
                .then()
                .statusCode(200);
        assertThat(get("/v1/joins/" + code).jsonPath().getList("frameOrigins")).doesNotContain("https://south.example");
    }

    @Test
    void closingStopsPlayAndKeepsTheResultsUntilItIsOpenedAgain() {
        JsonPath mina = join("Mina", "ticket").jsonPath();

        change(Map.of("closed", true));
        eventually()
                .untilAsserted(
                        () -> with(mina.getString("key")).get("/v1/seat").then().statusCode(401));
        assertThat(code(join("Mina", "ticket"), 409)).isEqualTo("activity-closed");
        assertThat(get("/v1/joins/" + code).<String>path("status")).isEqualTo("closed");

        change(Map.of("closed", false));
        assertThat(join("Mina", "ticket").<String>path("playerId")).isEqualTo(mina.getString("playerId"));
    }

    @Test
    void itExpiresAndInTimeIsForgotten() {
        endedDaysAgo(1);
        activities.dropOld();
        assertThat(code(join("Mina", "ticket"), 409)).isEqualTo("activity-expired");

        endedDaysAgo(100);
        activities.dropOld();
        assertThat(code(get("/v1/joins/" + code), 404)).isEqualTo("no-such-code");
    }

    @Test
    void itFollowsItsListsRevisionsAndCubesAndGoesWithTheList() {
        String firstCubes = pipelineEnds(dataset);
        create(Map.of("game", "cubes"));
        String key = join("Mina", "ticket").path("key");
        String revised = revision(Ids.nextRevisionOf(dataset));

        revisions(dataset, revised);
        events.publish(
                "dataset.ready",
                revised,
                Map.of("datasetId", revised, "language", "en", "pipeline", "default", "previousId", dataset));
        eventually()
                .untilAsserted(() -> assertThat(with(key).get("/v1/seat").<String>path("cubes.cardsUrl"))
                        .contains(firstCubes)
                        .endsWith(revised));

        String newCubes = pipelineEnds(revised);
        events.publish("pipeline.finished", revised, Map.of("datasetId", revised, "status", "succeeded"));
        eventually()
                .untilAsserted(
                        () -> assertThat(get(path).<String>path("designId")).isEqualTo(newCubes));

        revisions();
        events.publish("dataset.deleted", revised, Map.of("datasetId", revised));
        eventually().untilAsserted(() -> with(key).get("/v1/seat").then().statusCode(401));
        get(path).then().statusCode(404);
    }

    @Test
    void onlyOriginsMayFrameThePage() {
        given().contentType("application/json")
                .body(Map.of("origins", List.of("HTTPS://School.example/")))
                .put("/v1/frame-origins")
                .then()
                .statusCode(200);

        for (String bad : List.of("*", "school.example", "https://a.example/page", "https://a.example; script-src *")) {
            assertThat(code(
                            given().contentType("application/json")
                                    .body(Map.of("origins", List.of(bad)))
                                    .put("/v1/frame-origins"),
                            422))
                    .isEqualTo("bad-frame-origin");
        }
        assertThat(get("/v1/joins/" + code).jsonPath().getList("frameOrigins"))
                .containsExactly("https://school.example");
    }

    private String pipelineEnds(String datasetId) {
        String best = design(datasetId);
        others.serve(
                "/v1/datasets/" + datasetId + "/pipeline",
                Map.of("status", "succeeded", "steps", List.of(), "bestDesignId", best));
        return best;
    }

    private void change(Map<String, Object> fields) {
        given().contentType("application/json").body(fields).patch(path).then().statusCode(200);
    }

    private void endedDaysAgo(int days) {
        QuarkusTransaction.requiringNew()
                .run(() -> StoredActivity.update(
                        "expiresAt = ?1 where code = ?2", Instant.now().minus(Duration.ofDays(days)), code));
    }
}
