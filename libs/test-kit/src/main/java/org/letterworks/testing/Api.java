package org.letterworks.testing;

import static io.restassured.RestAssured.given;
import static org.hamcrest.Matchers.notNullValue;

import io.restassured.http.ContentType;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import java.time.Duration;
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

    /** @param body JSON text, a record or a map */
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
        eventually()
                .untilAsserted(() -> given().get(jobPath).then().statusCode(200).body("finishedAt", notNullValue()));
        return given().get(jobPath).jsonPath();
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
