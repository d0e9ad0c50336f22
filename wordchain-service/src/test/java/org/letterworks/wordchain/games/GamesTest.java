package org.letterworks.wordchain.games;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.letterworks.testing.Api.eventually;
import static org.letterworks.testing.Api.post;
import static org.letterworks.testing.Api.problem;

import com.fasterxml.jackson.databind.JsonNode;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.letterworks.service.storage.Sql;
import org.letterworks.testing.Events;
import org.letterworks.testing.OtherServices;

@QuarkusTest
class GamesTest {
    Events events;
    OtherServices others;

    @Inject
    GameStore store;

    @Inject
    Referee referee;

    @Inject
    Sql database;

    String dataset;

    @BeforeEach
    void makeDataset() {
        List<String> words = List.of("cat", "ten", "tax", "net", "nut", "toad", "to");
        dataset = others.dataset(
                "en", words, content -> content.putArray("blocked").add(5));
    }

    @Test
    void theCooperativeBotKeepsTheGameGoingAndTheGameIsStored() {
        String game = start(Map.of());

        JsonPath after = move(game, " CAT ").jsonPath();

        assertThat(after.getList("words")).containsExactly("cat", "ten");
        assertThat(after.getList("heads")).containsExactly("n");
        assertThat(after.getString("status")).isEqualTo("playing");
        assertThat(get(game).jsonPath().getMap("")).isEqualTo(after.getMap(""));
    }

    @Test
    void thePerfectBotWinsAndSaysThatItIsProven() {
        String game = start(Map.of("bot", "perfect"));

        assertThat(move(game, "cat").jsonPath().getMap(""))
                .containsAllEntriesOf(
                        Map.of("status", "over", "winner", "bot", "ending", "noWordLeft", "proven", true));
        assertThat(problem(move(game, "net"), 409)).contains("over");
    }

    @Test
    void theBotOpensIfAsked() {
        JsonPath game = get(start(Map.of("bot", "easy", "botOpens", true))).jsonPath();

        assertThat(game.getInt("turn")).isEqualTo(1);
        assertThat(game.getString("status")).isEqualTo("playing");
    }

    @Test
    void aHouseRuleSaysWhyItRefusesAWord() {
        String mannerly = start(Map.of("bot", "none", "options", Map.of("manner", "all", "maxLength", 3)));
        String byTheMiddle = start(Map.of("bot", "none", "options", Map.of("headAt", 2, "tailAt", 2)));
        move(byTheMiddle, "cat").then().statusCode(200);

        assertThat(problem(move(mannerly, "tax"), 422)).contains("dead end");
        assertThat(problem(move(mannerly, "tent"), 422)).contains("at most 3");
        assertThat(problem(move(byTheMiddle, "ten"), 422)).contains("has e in place 2 from the start");
    }

    @Test
    void everyPresetStartsAGame() {
        Map<String, String> lists = Map.of(
                "ko", others.dataset("ko", List.of("기러기", "러시아", "기차역", "역무원", "러기러", "기기기")),
                "ja", others.dataset("ja", List.of("さる", "るす")),
                "ru", others.dataset("ru", List.of("омск", "курск")));
        List<Map<String, Object>> presets = get("/v1/chain-presets").jsonPath().getList("items");

        assertThat(presets).isNotEmpty().allSatisfy(preset -> {
            String rule = preset.get("rule") instanceof String named ? named : "ko-standard";
            post(
                            "/v1/games",
                            Map.of(
                                    "datasetId",
                                    lists.get(rule.substring(0, 2)),
                                    "rule",
                                    rule,
                                    "options",
                                    preset.get("options")))
                    .then()
                    .statusCode(201);
        });
    }

    @Test
    void aRefusedWordSaysWhyAndChangesNothing() {
        String game = start(Map.of("bot", "none", "options", Map.of("minLength", 3)));
        List.of("ten", "net").forEach(word -> move(game, word).then().statusCode(200));

        assertThat(refusal(game, "tiger")).isEqualTo("word-not-listed");
        assertThat(refusal(game, "toad")).isEqualTo("word-not-listed");
        assertThat(problem(move(game, "кот"), 422)).contains("not in the word list", "English");
        assertThat(refusal(game, "to")).isEqualTo("word-too-short");
        assertThat(refusal(game, "ten")).isEqualTo("word-used");
        assertThat(refusal(game, "nut")).isEqualTo("wrong-head");
        assertThat(problem(move(game, "nut"), 422)).contains("starts with n", "starts with t");
        assertThat(get(game).jsonPath().getList("words")).containsExactly("ten", "net");
    }

    @Test
    void aMoveMatchesAsItIsTypedAndIsShownAsItIsListed() {
        dataset = others.dataset(
                "ru",
                List.of("шанхай", "ижевск", "кишинёв", "йошкар-ола"),
                content -> content.putObject("capitalised").put("кишинёв", "Кишинёв"));
        String game = start(Map.of("bot", "none", "options", Map.of("sameLetters", List.of("й=и"))));

        assertThat(move(game, "Шанхай").jsonPath().getList("heads")).containsExactly("и", "й");
        move(game, "ижевск");
        JsonPath after = move(game, "КИШИНЕВ").jsonPath();

        assertThat(after.getList("words")).containsExactly("шанхай", "ижевск", "кишинёв");
        assertThat(after.getList("listed")).containsExactly("шанхай", "ижевск", "Кишинёв");
    }

    @Test
    void anArticleIsNotTheHeadUnlessTheListWasStoredWithoutArticles() {
        List<String> nouns = List.of("der hund", "die ente", "das dach");
        dataset = others.dataset("de", nouns);
        String game = start(Map.of("bot", "none"));
        dataset = others.dataset(
                "de", nouns, content -> content.withObjectProperty("alphabet").remove("articles"));
        String older = start(Map.of("bot", "none"));
        move(game, "Hund");
        move(older, "der Hund");

        assertThat(refusal(game, "die Ente")).isEqualTo("wrong-head");
        assertThat(move(game, "Dach").jsonPath().getList("words")).containsExactly("der hund", "das dach");
        assertThat(move(older, "die Ente").jsonPath().getList("words")).containsExactly("der hund", "die ente");
    }

    @Test
    void aStaleTurnIsRefused() {
        String game = start(Map.of("bot", "none"));
        post(game + "/moves", Map.of("word", "cat", "turn", 0)).then().statusCode(200);

        assertThat(problem(post(game + "/moves", Map.of("word", "ten", "turn", 0)), 409))
                .contains("turn 1");
    }

    @Test
    void ofTwoMovesMadeOnTheSamePositionOneCounts() {
        String game = start(Map.of("bot", "none"));
        GameStore.Saved read = store.get(get(game).path("id"));

        store.advance(read, read.setup(), new Progress(List.of("cat"), List.of(), null, null));

        assertThatThrownBy(() -> store.advance(read, read.setup(), new Progress(List.of("ten"), List.of(), null, null)))
                .hasMessageContaining("Another move");
        assertThat(get(game).jsonPath().getList("words")).containsExactly("cat");
    }

    @Test
    void aHintServesItsGoal() {
        String game = start(Map.of("bot", "none"));
        move(game, "cat");

        assertThat(get(game + "/hint").jsonPath().getList("words")).containsExactly("ten");
        JsonPath toWin = get(game + "/hint?goal=win").jsonPath();
        assertThat(toWin.getList("words")).containsExactlyInAnyOrder("tax", "to", "ten");
        assertThat(toWin.getBoolean("proven")).isTrue();
    }

    @Test
    void inShiritoriEitherKanaWillDoAndAFinalNLoses() {
        dataset = others.dataset("ja", List.of("ネコ", "コアラ", "らいおん"));
        String game = start(Map.of("bot", "none"));
        List.of("ねこ", "こあら").forEach(word -> move(game, word).then().statusCode(200));

        assertThat(move(game, "ライオン").jsonPath().getMap(""))
                .containsAllEntriesOf(
                        Map.of("words", List.of("ネコ", "コアラ", "らいおん"), "winner", "second", "ending", "losingWord"));
    }

    @Test
    void whoGivesUpLosesToAnyBotAndTheEndIsAnnounced() {
        String game = start(Map.of());
        move(game, "cat");

        JsonPath over = given().post(game + "/resignation").jsonPath();

        assertThat(over.getMap(""))
                .containsAllEntriesOf(Map.of(
                        "status", "over", "winner", "bot", "result", Map.of("winner", 2, "reason", "resignation")));
        assertThat(problem(given().post(game + "/resignation"), 409)).contains("over");
        assertThat(problem(move(game, "net"), 409)).contains("over");
        JsonNode finished = events.await("game.finished", dataset);
        assertThat(finished.get("gameId").asText()).isEqualTo(over.getString("id"));
        assertThat(List.of(finished.get("score").asInt(), finished.get("outOf").asInt()))
                .containsExactly(1, 2);
        assertThat(finished.get("botWon").asBoolean()).isTrue();
    }

    @Test
    void amongManyWhoGivesUpIsOutAndTheNextGoesOnFromTheSameWord() {
        String game = start(Map.of("bot", "none", "players", 3));
        move(game, "cat");

        JsonPath after = given().post(game + "/resignation").jsonPath();
        move(game, "ten");
        move(game, "net");
        JsonPath over = move(game, "tax").jsonPath();

        assertThat(after.getMap(""))
                .containsAllEntriesOf(Map.of("toMove", 3, "out", List.of(2), "heads", List.of("t")));
        assertThat(over.getList("playedBy")).containsExactly(1, 3, 1, 3);
        assertThat(over.getMap("result")).isEqualTo(Map.of("winner", 3, "reason", "noWordLeft"));
        assertThat(problem(post("/v1/games", Map.of("datasetId", dataset, "players", 3)), 422))
                .contains("one player");
        assertThat(problem(post("/v1/games", Map.of("datasetId", dataset, "bot", "none", "players", 9)), 422))
                .contains("8");
    }

    @Test
    void aClockPutsOutOnePlayerAtATimeThoughNobodyComesBack() {
        String game = start(Map.of("bot", "none", "players", 3, "turnSeconds", 600));
        assertThat(get(game).jsonPath().getLong("millisLeft")).isBetween(1L, 600_000L);

        runOutTheClock(game);
        assertThat(move(game, "cat").then().statusCode(409).extract().<String>path("code"))
                .isEqualTo("time-up");
        assertThat(get(game).jsonPath().getMap(""))
                .containsAllEntriesOf(Map.of("toMove", 2, "out", List.of(1), "turn", 0));

        runOutTheClock(game);
        referee.keepLeftClocks();
        assertThat(events.await("game.finished", dataset).get("result").toString())
                .isEqualTo("{\"winner\":3,\"reason\":\"timeUp\"}");
        assertThat(get(game).<Long>path("millisLeft")).isNull();
    }

    @Test
    void onlyAPersonPlaysAnAcceptedWordAndNothingIsThenProven() {
        String dictionary = others.dataset(
                "en",
                List.of("toad", "taxi", "ink", "xylem", "moth"),
                content -> content.putArray("glosses")
                        .add("")
                        .add("a cab")
                        .add("")
                        .add("")
                        .add(""));
        String game = start(Map.of("bot", "perfect", "acceptDatasetIds", List.of(dictionary)));

        assertThat(refusal(game, "toad")).as("blocked in the game's own list").isEqualTo("word-not-listed");
        assertThat(get(game + "/hint?limit=20").jsonPath().getList("words"))
                .isSubsetOf("cat", "ten", "tax", "net", "nut", "to");
        assertThat(get(game + "/hint").<Boolean>path("proven")).isFalse();
        JsonPath over = move(game, "taxi").jsonPath();

        assertThat(over.getList("words")).as("the bot does not know ink").containsExactly("taxi");
        assertThat(over.getString("winner")).isEqualTo("player");
        assertThat(over.getList("glosses")).containsExactly("a cab");
    }

    @Test
    void aGameGoesOnWhileOnlyAnAcceptedWordFollows() {
        String game = start(Map.of("bot", "none", "acceptDatasetIds", List.of(others.dataset("en", List.of("xylem")))));

        assertThat(move(game, "tax").jsonPath().getList("heads")).containsExactly("x");
        assertThat(get(game + "/hint").jsonPath().getList("words")).isEmpty();
        assertThat(move(game, "xylem").<String>path("winner")).isEqualTo("second");
        assertThat(post(
                                "/v1/games",
                                Map.of(
                                        "datasetId",
                                        dataset,
                                        "acceptDatasetIds",
                                        List.of(others.dataset("ru", List.of("кот")))))
                        .then()
                        .statusCode(422)
                        .extract()
                        .<String>path("parameter"))
                .isEqualTo("acceptDatasetIds");
    }

    @Test
    void anOldGameExpires() {
        String game = start(Map.of());
        String id = get(game).path("id");
        database.update(
                "update game set expires_at = ? where id = ?", Instant.now().minusSeconds(1), id);

        assertThat(problem(get(game), 404)).contains("expired");
        store.dropExpired();
        assertThat(database.finds("select from game where id = ?", id)).isFalse();
    }

    @Test
    void aGameGoesWithItsDataset() {
        String game = start(Map.of());

        events.publish("dataset.deleted", dataset, Map.of("datasetId", dataset));

        eventually().untilAsserted(() -> get(game).then().statusCode(404));
        assertThat(problem(post("/v1/games", Map.of("datasetId", dataset)), 404))
                .contains("dataset");
    }

    private String start(Map<String, Object> fields) {
        Map<String, Object> request = new HashMap<>(fields);
        request.put("datasetId", dataset);
        return post("/v1/games", request).then().statusCode(201).extract().header("Location");
    }

    private void runOutTheClock(String game) {
        String id = get(game).path("id");
        database.update(
                "update game set deadline = ? where id = ?", Instant.now().minusSeconds(3600), id);
    }

    private static String refusal(String game, String word) {
        return move(game, word).then().statusCode(422).extract().path("code");
    }

    private static Response move(String game, String word) {
        return post(game + "/moves", Map.of("word", word));
    }
}
