package org.letterworks.site.activities;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.site.School.with;
import static org.letterworks.testing.Api.eventually;
import static org.letterworks.testing.Api.post;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.events.AttemptMade;
import org.letterworks.contracts.events.GameFinished;
import org.letterworks.contracts.games.ActivityGame;
import org.letterworks.contracts.games.GameKind;
import org.letterworks.site.Receiver;
import org.letterworks.site.School;

@QuarkusTest
class ResultsTest extends ActivityFixture {
    @Test
    void eachAttemptCountsOnceAndARefusedWordCanBeAllowed() {
        String mina = join("=Mina", "1").path("playerId");
        String tom = join("Tom", "2").path("playerId");
        List.of(
                        new AttemptMade(dataset, "a", mina, "cat", true, false),
                        new AttemptMade(dataset, "b", mina, "net", false, false),
                        new AttemptMade(dataset, "b", mina, "net", false, false),
                        new AttemptMade(dataset, "c", mina, "tiger", false, true),
                        new AttemptMade(dataset, "d", "nobody", "net", false, false),
                        new AttemptMade(dataset, "e", tom, "net", true, false),
                        new AttemptMade(dataset, "f", tom, "tiger", false, true))
                .forEach(attempt -> events.publish("attempt.made", dataset, attempt));
        events.publish(
                "game.finished",
                dataset,
                new GameFinished(dataset, "game", GameKind.CHAIN, "activity", mina, 4, 8, null, null));

        eventually()
                .untilAsserted(() -> assertThat(given().accept("text/csv")
                                .get(path + "/results")
                                .asString()
                                .lines())
                        .containsExactly(
                                "player,word,right,wrong",
                                "'=Mina,cat,1,0",
                                "'=Mina,net,0,1",
                                "'=Mina,tiger,0,1",
                                "Tom,net,1,0",
                                "Tom,tiger,0,1"));
        eventually()
                .untilAsserted(() -> assertThat(get(path + "/report").jsonPath().getMap("players[0]"))
                        .containsAllEntriesOf(Map.of("right", 1, "wrong", 2, "words", 1, "rounds", 1, "bestScore", 4)));
        JsonPath report = get(path + "/report").jsonPath();
        assertThat(report.getList("hardWords"))
                .containsExactly(Map.of("word", "net", "right", 1, "wrong", 1, "players", 1));
        assertThat(report.getList("refusedWords")).containsExactly(Map.of("word", "tiger", "times", 2, "players", 2));

        assertThat(code(post(path + "/accepted-words", Map.of("word", "toad")), 422))
                .isEqualTo("word-not-acceptable");
        post(path + "/accepted-words", Map.of("word", "Tiger")).then().statusCode(200);
        assertThat(get(path + "/report").jsonPath().getList("refusedWords")).isEmpty();
        assertThat(get(ActivityGame.PATH + "/" + get(path).path("id"))
                        .jsonPath()
                        .getList("acceptWords"))
                .containsExactly("tiger");
        given().delete(path + "/accepted-words/tiger").then().statusCode(204);
        assertThat(get(path).jsonPath().getList("acceptWords")).isEmpty();
    }

    @Test
    void aRoundOfCubesIsReportedOnceAndGoesWithItsChild() {
        create(Map.of("game", "cubes", "designId", design(dataset)));
        JsonPath mina = join("Mina", "ticket").jsonPath();
        for (String report : List.of("first", "first", "second")) {
            with(mina.getString("key"))
                    .header("Idempotency-Key", report)
                    .body(Map.of("word", "cat", "right", false))
                    .post("/v1/seat/attempts")
                    .then()
                    .statusCode(204);
            with(mina.getString("key"))
                    .header("Idempotency-Key", "round")
                    .body(Map.of("score", 7, "outOf", 10))
                    .post("/v1/seat/rounds")
                    .then()
                    .statusCode(204);
        }

        assertThat(get(path + "/players").jsonPath().getMap("items[0]"))
                .containsAllEntriesOf(Map.of("wrong", 2, "rounds", 1, "bestScore", 7));
        assertThat(events.await("game.finished", dataset, 1))
                .singleElement()
                .asString()
                .contains(mina.getString("playerId"))
                .doesNotContain("Mina");

        given().delete(path + "/players/" + mina.getString("playerId")).then().statusCode(204);
        assertThat(get(path + "/results").jsonPath().getList("items")).isEmpty();
        assertThat(get(path + "/players").jsonPath().getList("items")).isEmpty();
        assertThat(code(join("Mina", "ticket"), 403)).isEqualTo("player-removed");
    }

    @Test
    void aSiteHearsOfARoundByWebhookAndItsActivitiesGoWithItsTenant() {
        School school = School.open();
        dataset = revision(Ids.nextDatasetOf(school.id()));
        revisions(dataset);
        create(Map.of("game", "cubes", "designId", design(dataset)));
        JsonPath mina = join("Mina", "ticket").jsonPath();
        try (Receiver site = new Receiver()) {
            School.created(school.author()
                    .body(Map.of("url", site.url(), "events", List.of("game.finished")))
                    .post("/v1/webhooks"));

            with(mina.getString("key")).body(Map.of("score", 7, "outOf", 10)).post("/v1/seat/rounds");

            assertThat(site.await(1).event().getMap("data"))
                    .containsAllEntriesOf(Map.of("playerId", mina.getString("playerId"), "game", "cubes", "score", 7));
        }
        given().delete("/v1/tenants/" + school.id()).then().statusCode(204);
        eventually().untilAsserted(() -> get("/v1/joins/" + code).then().statusCode(404));
    }
}
