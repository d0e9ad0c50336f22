package org.letterworks.service.sample;

import static java.nio.charset.StandardCharsets.UTF_8;

import jakarta.inject.Singleton;
import jakarta.validation.constraints.Max;
import jakarta.validation.constraints.Min;
import jakarta.validation.constraints.NotNull;
import java.time.Duration;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Phaser;
import java.util.concurrent.locks.LockSupport;
import org.letterworks.contracts.events.ChainAnalysisFinished;
import org.letterworks.contracts.events.DatasetReady;
import org.letterworks.http.Problem;
import org.letterworks.messages.WordedMessage;
import org.letterworks.service.datasets.Datasets;
import org.letterworks.service.jobs.*;
import org.letterworks.service.jobs.DoesNotApply;
import org.letterworks.service.jobs.JobContext;
import org.letterworks.service.jobs.JobEnd;
import org.letterworks.service.jobs.JobHandler;
import org.letterworks.service.jobs.JobKind;
import org.letterworks.service.jobs.JobOrder;
import org.letterworks.service.jobs.Jobs;
import org.letterworks.service.jobs.NotYet;
import org.letterworks.service.messaging.EventHandler;
import org.letterworks.service.messaging.Outbox;

/** The job of a sample service: it counts a dataset's words, and misbehaves in the way that it is asked to. */
@Singleton
public class WordCounts implements JobHandler<WordCounts.Request, WordCounts.Result>, EventHandler<DatasetReady> {
    public record Request(
            @NotNull String datasetId,
            String manner,
            @Min(0) @Max(1000) Integer megabytes) {}

    public record Result(int words) {}

    public static final JobKind<Request, Result> KIND = new JobKind<>("word count", Request.class, Result.class);

    /** Datasets whose events the handler fails on, and whose waiting jobs go on waiting. */
    public final Set<String> held = ConcurrentHashMap.newKeySet();

    /** Requests in the manner "dawdle" wait here, in their route. */
    public volatile Phaser dawdling = new Phaser();

    private final Datasets datasets;
    private final Jobs jobs;
    private final Outbox outbox;

    WordCounts(Datasets datasets, Jobs jobs, Outbox outbox) {
        this.datasets = datasets;
        this.jobs = jobs;
        this.outbox = outbox;
    }

    @Override
    public JobKind<Request, Result> kind() {
        return KIND;
    }

    @Override
    public Result run(Request request, JobContext<Result> context) {
        var words = datasets.get(request.datasetId()).words();
        if (words.isEmpty()) {
            throw new DoesNotApply(WordedMessage.uncoded("The list has no words."));
        }
        switch (String.valueOf(request.manner())) {
            case "refuse" -> throw Problem.unprocessable(WordedMessage.uncoded("These words cannot be counted."));
            case "exhaust" -> throw new OutOfMemoryError("asked for by the test");
            case "wait" -> {
                if (held.contains(request.datasetId())) {
                    context.bestSoFar(new Result(-1));
                    throw new NotYet("Waiting for the test.", Duration.ofHours(1));
                }
            }
            case "spin" -> {
                context.progress(0.5, "Half way.");
                context.bestSoFar(new Result(-1));
                while (!context.stopRequested()) {
                    LockSupport.parkNanos(10_000_000);
                }
                return new Result(-2);
            }
            case "tell-priority" -> {
                while (!context.stopRequested()) {
                    context.progress(0, "Priority " + Thread.currentThread().getPriority());
                    LockSupport.parkNanos(10_000_000);
                }
            }
            default -> {}
        }
        context.attach("words", String.join("\n", words).getBytes(UTF_8));
        return new Result(words.size());
    }

    @Override
    public void ended(JobEnd<Request, Result> end) {
        Integer words = end.result() == null ? null : end.result().words();
        outbox.publish(new ChainAnalysisFinished(
                end.request().datasetId(),
                end.jobId(),
                end.step(),
                end.status(),
                end.reason(),
                end.codedReason(),
                null,
                words,
                null));
    }

    @Override
    public Class<DatasetReady> type() {
        return DatasetReady.class;
    }

    @Override
    public void handle(DatasetReady event) {
        String id = event.datasetId();
        jobs.submit(KIND, new Request(id, null, null), JobOrder.step(id, "count-" + event.name()));
        if (held.contains(id)) {
            throw new IllegalStateException("asked for by the test");
        }
    }
}
