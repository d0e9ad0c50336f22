package org.letterworks.site.activities;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.site.School.with;
import static org.letterworks.testing.Api.eventually;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.games.ActivityGame;

@QuarkusTest
class JoiningTest extends ActivityFixture {
    @Test
    void aClassJoinsAtOnceAndNoTwoShareAName() throws Exception {
        ExecutorService tablets = Executors.newFixedThreadPool(30);
        List<Callable<Response>> joins = IntStream.range(0, 30)
                .<Callable<Response>>mapToObj(child -> () -> join(child < 3 ? "Mina" : null, Ids.next()))
                .toList();

        for (Future<Response> joined : tablets.invokeAll(joins)) {
            joined.get().then().statusCode(201);
        }

        tablets.shutdown();
        assertThat(get(path + "/players").jsonPath().<String>getList("items.player"))
                .hasSize(30)
                .doesNotHaveDuplicates()
                .contains("Mina", "Mina 2", "Mina 3");
        assertThat(get(path).<Integer>path("joined")).isEqualTo(30);
        assertThat(code(join("Toad", Ids.next()), 422)).isEqualTo("name-refused");
    }

    @Test
    void withHerTicketSheIsTheSameChildAndHerOldKeyStops() {
        JsonPath first = join("Mina", "ticket").jsonPath();
        JsonPath again = join("Mina", "ticket").jsonPath();

        assertThat(again.getString("playerId")).isEqualTo(first.getString("playerId"));
        assertThat(with(again.getString("key")).get("/v1/seat").<String>path("player"))
                .isEqualTo("Mina");
        eventually()
                .untilAsserted(() ->
                        with(first.getString("key")).get("/v1/seat").then().statusCode(401));
        assertThat(join("Tom", "ticket").<String>path("playerId")).isNotEqualTo(first.getString("playerId"));
    }

    @Test
    void herKeyReadsNothingElse() {
        String key = join("Mina", "ticket").path("key");

        for (String other : List.of(
                "/v1/activities",
                path,
                path + "/results",
                path + "/players",
                path + "/report",
                "/v1/frame-origins",
                ActivityGame.PATH + "/" + get(path).path("id"))) {
            with(key).get(other).then().statusCode(403);
        }
        assertThat(code(with(key).body(Map.of("word", "cat", "right", true)).post("/v1/seat/attempts"), 409))
                .isEqualTo("other-game");
        assertThat(code(get("/v1/seat"), 403)).isEqualTo("seat-needed");
    }

    @Test
    void anAddressThatGuessesIsSlowedAndNoOtherIs() {
        Supplier<Response> guess =
                () -> given().header("X-Forwarded-For", "192.0.2.1").get("/v1/joins/wrong");

        assertThat(Stream.generate(guess).limit(1000).map(Response::statusCode).anyMatch(status -> status == 429))
                .isTrue();
        join("Mina", "ticket").then().statusCode(201);
    }
}
