package org.letterworks.service.jobs;

import static io.restassured.RestAssured.get;
import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.testing.Api.*;

import io.quarkus.narayana.jta.QuarkusTransaction;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.junit.QuarkusTest;
import io.restassured.path.json.JsonPath;
import io.restassured.response.Response;
import jakarta.inject.Inject;
import java.time.Instant;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.letterworks.service.sample.WordCounts;
import org.letterworks.testing.*;
import org.letterworks.testing.Events;
import org.letterworks.testing.LocalInfrastructure;
import org.letterworks.testing.OtherServices;

@QuarkusTest
@QuarkusTestResource(LocalInfrastructure.class)
class JobsTest {
    Events events;
    OtherServices others;

    @Inject
    WordCounts counts;

    @Inject
    Jobs jobs;

    String dataset;

    @BeforeEach
    void makeDataset() {
        dataset = others.dataset("en", List.of("sun", "net", "ten"));
    }

    @Test
    void aJobRunsAndAnnouncesItsEnd() {
        JsonPath job = ended(run("plain"));

        assertThat(job.getString("status")).isEqualTo("succeeded");
        assertThat(job.getInt("result.words")).isEqualTo(3);
        assertThat(job.getDouble("progress")).isEqualTo(1);
        assertThat(events.await("chain-analysis.finished", dataset).get("jobId").asText())
                .isEqualTo(job.getString("id"));
    }

    @Test
    void aRefusalOrALackOfMemoryFailsTheJobAndNotTheService() {
        assertThat(ended(run("refuse")).getString("error.detail")).isEqualTo("These words cannot be counted.");
        assertThat(ended(run("exhaust")).getString("error.detail")).contains("out of memory");
        assertThat(ended(run("plain")).getString("status")).isEqualTo("succeeded");
    }

    @Test
    void progressIsStreamedAndCancellingKeepsTheBest() throws Exception {
        String path = run("spin");
        awaitNote(path, "Half way.");
        Stream<JsonPath> states = stream(path + "/events");
        assertThat(problem(get(path + "/words"), 409)).contains("still running");

        given().post(path + "/cancel").then().statusCode(200);

        assertThat(ended(path).getInt("result.words")).isEqualTo(-2);
        assertThat(states.map(job -> job.getString("status")))
                .startsWith("running")
                .endsWith("cancelled");
    }

    @Test
    void aJobThatHasRunForAWhileGivesWayAndTheNextOneStartsAfresh() {
        String first = run("tell-priority");
        awaitNote(first, "Priority 2");
        given().post(first + "/cancel").then().statusCode(200);
        ended(first);

        String next = run("tell-priority");
        awaitNote(next, "Priority 5");
        given().post(next + "/cancel").then().statusCode(200);
    }

    @Test
    void aWaitingJobRunsAgainWhenWokenOrEndsWhenCancelled() {
        counts.held.add(dataset);
        String woken = run("wait");
        String cancelled = run("wait");
        awaitNote(woken, "Waiting for the test.");
        awaitNote(cancelled, "Waiting for the test.");

        JsonPath stopped = given().post(cancelled + "/cancel").jsonPath();
        counts.held.remove(dataset);
        jobs.wake(get(woken).path("id"));

        assertThat(stopped.getString("status")).isEqualTo("cancelled");
        assertThat(stopped.getInt("result.words")).isEqualTo(-1);
        assertThat(ended(woken).getInt("result.words")).isEqualTo(3);
    }

    @Test
    void whileDatasetServiceIsDownAnAcceptedJobWaitsAndANewOneGets503() {
        others.setDown(true);
        String path;
        try {
            path = "/v1/counts/"
                    + jobs.submit(WordCounts.KIND, request(), JobOrder.step(dataset, "count"))
                            .id();
            awaitNote(path, "Waiting for another service.");
            Response refused = post("/v1/counts", Map.of("datasetId", dataset));
            assertThat(problem(refused, 503)).contains("dataset-service");
            assertThat(refused.header("Retry-After")).isNotBlank();
        } finally {
            others.setDown(false);
        }
        assertThat(ended(path).getString("status")).isEqualTo("succeeded");
    }

    @Test
    void aDeadWorkersJobIsTakenOverButNotForEver() {
        assertThat(ended(abandoned(1)).getString("status")).isEqualTo("succeeded");
        assertThat(ended(abandoned(2)).getString("error.detail")).contains("broke off 2 times");
    }

    @Test
    void aCallersJobGoesAheadOfPipelineWork() {
        WordCounts.Request spin = new WordCounts.Request(dataset, "spin", null);
        List<String> background = Stream.of("first", "second")
                .map(step -> "/v1/counts/"
                        + jobs.submit(WordCounts.KIND, spin, JobOrder.step(dataset, step))
                                .id())
                .toList();
        awaitNote(background.get(0), "Half way.");

        assertThat(ended(run("plain")).getString("status")).isEqualTo("succeeded");
        assertThat(get(background.get(1)).<String>path("status")).isEqualTo("queued");
        jobs.withdraw(WordCounts.KIND, dataset);
        background.forEach(path -> get(path).then().statusCode(404));
    }

    @Test
    void aJobWaitsUntilItsMemoryIsFreeAndOneThatCanNeverFitIsRefused() {
        String first = start("/v1/counts", Map.of("datasetId", dataset, "manner", "spin", "megabytes", 60));
        awaitNote(first, "Half way.");
        String second = start("/v1/counts", Map.of("datasetId", dataset, "megabytes", 60));

        assertThat(problem(post("/v1/counts", Map.of("datasetId", dataset, "megabytes", 101)), 422))
                .contains("101 MB", "100 MB");
        given().post(first + "/cancel");
        assertThat(Instant.parse(ended(second).getString("startedAt")))
                .isAfterOrEqualTo(Instant.parse(ended(first).getString("finishedAt")));
    }

    @Test
    void aFullQueueAnswers429() {
        List<String> queued = Stream.generate(() -> run("spin")).limit(5).toList();

        Response refused = post("/v1/counts", Map.of("datasetId", dataset));

        queued.forEach(path -> given().post(path + "/cancel"));
        assertThat(problem(refused, 429)).contains("queue is full");
        assertThat(refused.header("Retry-After")).isEqualTo("5");
    }

    @Test
    void jobsAreListedNewestFirstAPageAtATime() {
        List<String> ids = Stream.generate(() -> ended(run("plain")).getString("id"))
                .limit(3)
                .toList();

        JsonPath first = get("/v1/counts?limit=2&datasetId=" + dataset).jsonPath();
        JsonPath second = get("/v1/counts?limit=2&datasetId=" + dataset + "&cursor=" + first.getString("next"))
                .jsonPath();

        assertThat(first.<String>getList("items.id")).containsExactly(ids.get(2), ids.get(1));
        assertThat(second.<String>getList("items.id")).containsExactly(ids.get(0));
        assertThat(second.getString("next")).isNull();
    }

    private String run(String manner) {
        return start("/v1/counts", Map.of("datasetId", dataset, "manner", manner));
    }

    private WordCounts.Request request() {
        return new WordCounts.Request(dataset, null, null);
    }

    /** A job whose lease ran out in the hands of each of so many workers. */
    private String abandoned(int workers) {
        return QuarkusTransaction.requiringNew().call(() -> {
            StoredJob job =
                    new StoredJob(WordCounts.KIND.name(), request(), JobOrder.requested(List.of(dataset)), null);
            for (int worker = 0; worker < workers; worker++) {
                job.claim(Instant.EPOCH);
            }
            job.persist();
            return "/v1/counts/" + job.id;
        });
    }

    private static void awaitNote(String path, String note) {
        eventually().until(() -> note.equals(get(path).path("note")));
    }
}
