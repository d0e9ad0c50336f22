package org.letterworks.wordchain.games;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.testing.Api.post;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.response.Response;
import io.restassured.specification.RequestSpecification;
import jakarta.inject.Inject;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.letterworks.contracts.access.KeyChanged;
import org.letterworks.contracts.access.Role;
import org.letterworks.contracts.access.Seat;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.games.ActivityGame;
import org.letterworks.service.storage.Digest;
import org.letterworks.service.tenants.IssuedKeys;
import org.letterworks.testing.Events;
import org.letterworks.testing.OtherServices;

@QuarkusTest
class ChildsGamesTest {
    Events events;
    OtherServices others;

    @Inject
    IssuedKeys keys;

    String dataset;
    String activity;
    String mina;

    @BeforeEach
    void seatMina() {
        dataset = others.dataset(
                "en",
                List.of("cat", "ten", "net", "nut", "toad"),
                content -> content.putArray("blocked").add(4));
        activity = Ids.next();
        accepting();
        mina = keyOf("mina-" + activity);
    }

    @Test
    void sheGetsHerActivitysTermsAndReadsOnlyHerOwnGames() {
        String anyones = post("/v1/games", Map.of("datasetId", dataset)).header("Location");
        as(mina).get("/v1/games/latest").then().statusCode(404);

        Response started = as(mina).body(Map.of("bot", "perfect")).post("/v1/games");

        String game = started.header("Location");
        assertThat(started.jsonPath().getMap("")).containsAllEntriesOf(Map.of("bot", "none", "players", 3));
        assertThat(as(mina).get("/v1/games/latest").<String>path("id")).isEqualTo(started.path("id"));
        as(mina).get(anyones).then().statusCode(404);
        as(keyOf("tom-" + activity)).get(game).then().statusCode(404);
        as(playersKey(null)).get(game).then().statusCode(404);
        given().get(game).then().statusCode(200);
        as(mina).delete(game).then().statusCode(403);
        as(mina).get("/v1/chain-rules").then().statusCode(403);
        as(mina).body(Map.of("datasetId", others.dataset("en", List.of("dog"))))
                .post("/v1/games")
                .then()
                .statusCode(403);
    }

    @Test
    void aRepeatedMoveIsOneAttemptEvenUnderANewKey() {
        String game = start();
        for (String key : List.of(mina, keyOf("mina-" + activity))) {
            move(key, game, "Cat", "1").then().statusCode(200);
            move(key, game, "nut", "2").then().statusCode(422);
            move(key, game, "Tiger", "3").then().statusCode(422);
            move(key, game, "toad", "4").then().statusCode(422);
        }

        assertThat(events.await("attempt.made", dataset, 7).stream()
                        .distinct()
                        .map(each -> each.get("word").asText() + " " + each.get("right") + " " + each.get("unlisted")))
                .containsExactlyInAnyOrder("cat true false", "nut false false", "tiger false true", "*** false false");
    }

    @Test
    void aWordThatHerTeacherAllowsCountsInTheGameUnderWay() {
        String game = start();
        move(mina, game, "cat", "1");
        move(mina, game, "tin", "2").then().statusCode(422);

        accepting("tin");
        move(mina, game, "tin", "3").then().statusCode(200);
        accepting();

        assertThat(move(mina, game, "net", "4").jsonPath().getList("words")).containsExactly("cat", "tin", "net");
    }

    @Test
    void playGoesOnWhileSiteServiceIsDown() {
        start();
        others.setDown(true);
        try {
            String game = start();

            move(mina, game, "tiger", "1").then().statusCode(422);
            assertThat(move(mina, game, "cat", "2").<Integer>path("players")).isEqualTo(3);
        } finally {
            others.setDown(false);
        }
    }

    private void accepting(String... words) {
        others.serve(
                ActivityGame.PATH + "/" + activity,
                Map.of(
                        "request",
                        Map.of("datasetId", dataset, "bot", "none", "players", 3),
                        "acceptWords",
                        List.of(words)));
    }

    private String keyOf(String playerId) {
        return playersKey(new Seat(activity, playerId));
    }

    private String playersKey(Seat seat) {
        String key = IssuedKeys.newSecret();
        keys.handle(new KeyChanged(
                Ids.next(), Digest.of(key), Role.PLAYER, Ids.DEFAULT_TENANT, List.of(dataset), seat, null, false));
        return key;
    }

    private String start() {
        return as(mina).body("{}")
                .post("/v1/games")
                .then()
                .statusCode(201)
                .extract()
                .header("Location");
    }

    private static Response move(String key, String game, String word, String idempotencyKey) {
        return as(key).header("Idempotency-Key", idempotencyKey)
                .body(Map.of("word", word))
                .post(game + "/moves");
    }

    private static RequestSpecification as(String key) {
        return given().header("Authorization", "Bearer " + key).contentType("application/json");
    }
}
