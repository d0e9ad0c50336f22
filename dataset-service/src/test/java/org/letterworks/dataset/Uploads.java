package org.letterworks.dataset;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.restassured.response.Response;
import jakarta.persistence.EntityManager;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** The steps that this service's tests share. */
public final class Uploads {

    public static final String DATASETS = "/v1/datasets";

    private Uploads() {}

    /** Uploads with a query of names and values by turns. There is no pipeline unless it asks for one. */
    public static Response send(byte[] file, String... query) {
        var request = given().contentType("application/octet-stream").body(file);
        for (int i = 0; i < query.length; i += 2) {
            request.queryParam(query[i], query[i + 1]);
        }
        return (List.of(query).contains("pipeline") ? request : request.queryParam("pipeline", "none")).post(DATASETS);
    }

    public static Response send(String text, String... query) {
        return send(text.getBytes(UTF_8), query);
    }

    /** The new dataset's id. */
    public static String upload(String text, String... query) {
        return send(text, query)
                .then()
                .log()
                .ifValidationFails()
                .statusCode(201)
                .extract()
                .path("id");
    }

    public static String path(String id) {
        return DATASETS + "/" + id;
    }

    public static List<String> lines(String path, String mediaType) {
        return given().accept(mediaType)
                .get(path)
                .then()
                .statusCode(200)
                .extract()
                .asString()
                .lines()
                .toList();
    }

    public static List<String> words(String id) {
        return lines(path(id) + "/words", "text/plain");
    }

    public static List<String> madeUpWords(int count) {
        return IntStream.range(0, count)
                .mapToObj(i -> Integer.toString(i)
                        .chars()
                        .mapToObj(digit -> Character.toString(digit - '0' + 'k'))
                        .collect(Collectors.joining()))
                .toList();
    }

    /** How many rows these tables have between them, where the condition holds. */
    public static long rows(EntityManager database, String condition, String... tables) {
        return QuarkusTransaction.requiringNew()
                .call(() -> Stream.of(tables)
                        .mapToLong(table -> ((Number) database.createNativeQuery(
                                                "select count(*) from " + table + " t where " + condition)
                                        .getSingleResult())
                                .longValue())
                        .sum());
    }
}
