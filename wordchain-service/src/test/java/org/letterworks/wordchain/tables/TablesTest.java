package org.letterworks.wordchain.tables;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.testing.Api.ended;
import static org.letterworks.testing.Api.problem;
import static org.letterworks.testing.Api.start;

import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.letterworks.testing.OtherServices;

@QuarkusTest
class TablesTest {
    OtherServices others;
    String analysis;

    @BeforeEach
    void analyse() {
        List<String> words = List.of("능력", "역사", "사진", "진사", "사과", "바나나");
        String dataset = others.dataset(
                "ko", words, content -> content.putArray("blocked").add(3));
        analysis = start("/v1/chain-analyses", Map.of("datasetId", dataset, "parts", List.of("outcomes")));
        ended(analysis);
    }

    @Test
    void unitsComeWithTheirCountsOutcomesAndWinningReplies() {
        JsonPath units = get(analysis + "/units").jsonPath();

        assertThat(units.getMap("items[0]"))
                .containsAllEntriesOf(Map.of("unit", "사", "anywhere", 4, "first", 2, "last", 2, "firstOrLast", 4))
                .containsAllEntriesOf(Map.of("attractiveness", 2f, "outcome", "win", "winningReply", "사과"));
        assertThat(units.getMap("items.find { it.unit == '능' }")).containsEntry("outcome", null);
        assertThat(units.getString("items.find { it.unit == '력' }.outcome")).isEqualTo("lose");
    }

    @Test
    void wordsAreSortedPagedAndSentAsCsv() {
        JsonPath first = get(analysis + "/words?sort=-successors&limit=2").jsonPath();
        JsonPath second = get(analysis + "/words?sort=-successors&limit=2&cursor=" + first.getString("next"))
                .jsonPath();

        assertThat(first.getList("items.word")).containsExactly("역사", "진사");
        assertThat(first.getList("items.blocked")).containsExactly(false, true);
        assertThat(second.getList("items.word")).containsExactly("능력", "사진");
        assertThat(given().accept("text/csv")
                        .get(analysis + "/words")
                        .asString()
                        .lines())
                .hasSize(7)
                .contains("사과,사,과,0,2,0.0,0.0,win,true,,false");
        assertThat(problem(get(analysis + "/words?sort=size"), 400)).contains("size", "lookAhead");
    }

    @Test
    void componentsListTheirUnits() {
        assertThat(get(analysis + "/components").jsonPath().getList("items"))
                .containsExactly(Map.of("number", 1, "words", 2, "units", List.of("사", "진")));
    }

    @Test
    void graphsComeInThreeFormatsAndSayWhenTheyAreCut() {
        JsonPath whole = get(analysis + "/graph").jsonPath();

        assertThat(whole.getList("nodes.label")).containsExactly("능력", "역사", "사진", "진사", "사과");
        assertThat(whole.getBoolean("truncated")).isFalse();
        assertThat(get(analysis + "/graph?by=unit&maxNodes=2").jsonPath().getString("cutBy"))
                .isEqualTo("nodes");
        assertThat(get(analysis + "/graph?format=dot&maxNodes=2").asString())
                .contains("truncated=true", "label=\"능력\"", "n0 -> n1");
        assertThat(given().accept(GraphQuery.GRAPHML).get(analysis + "/graph").asString())
                .contains("<graphml", ">역사<");
        assertThat(problem(get(analysis + "/graph?maxNodes=1000000"), 422)).contains("maxNodes");
    }

    @Test
    void theMultiwayGraphStartsFromAGivenWord() {
        JsonPath games =
                given().queryParam("from", "역사").get(analysis + "/multiway").jsonPath();

        assertThat(games.getList("nodes[-1].used")).containsExactly("역사", "사진", "진사", "사과");
        assertThat(given().queryParams("from", "역사", "depth", 1)
                        .get(analysis + "/multiway")
                        .jsonPath()
                        .getString("cutBy"))
                .isEqualTo("depth");
        assertThat(problem(get(analysis + "/multiway"), 400)).contains("from");
    }

    @Test
    void aPartThatWasNotAskedForIsNamed() {
        assertThat(problem(get(analysis + "/longest-chain"), 404)).contains("longest among its parts");
    }
}
