package org.letterworks.testing;

import static io.restassured.RestAssured.given;

import io.restassured.RestAssured;
import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.io.IOException;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.stream.Stream;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;

/** The steps that most tests of a service take. */
public final class Api {
    private Api() {}

    /** Waits long enough for a busy machine. */
    public static ConditionFactory eventually() {
        return Awaitility.await()
                .atMost(Duration.ofMinutes(1))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(100))
                .pollInSameThread();
    }

    /** Posts JSON text, a record or a map. */
    public static Response post(String path, Object body) {
        return given().contentType(ContentType.JSON).body(body).post(path);
    }

    /** Starts a job, and returns its path. */
    public static String start(String path, Object request) {
        return post(path, request)
                .then()
                .log()
                .ifValidationFails()
                .statusCode(202)
                .extract()
                .header("Location");
    }

    /** The job at this path, once it has ended in any way. */
    public static JsonPath ended(String jobPath) {
        return eventually().until(() -> given().get(jobPath).jsonPath(), job -> job.get("finishedAt") != null);
    }

    /** The data of a route's server-sent events. The stream is open on return, and is read as it is consumed. */
    public static Stream<JsonPath> stream(String path) throws IOException, InterruptedException {
        HttpRequest request = HttpRequest.newBuilder(URI.create("http://127.0.0.1:" + RestAssured.port + path))
                .build();
        return HttpClient.newHttpClient()
                .send(request, HttpResponse.BodyHandlers.ofLines())
                .body()
                .filter(line -> line.startsWith("data:"))
                .map(line -> JsonPath.from(line.substring("data:".length())));
    }

    /** Checks that the answer is a problem of this status, and returns its detail. */
    public static String problem(Response response, int status) {
        return response.then()
                .log()
                .ifValidationFails()
                .statusCode(status)
                .contentType("application/problem+json")
                .extract()
                .path("detail");
    }
}
