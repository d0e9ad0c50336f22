package org.letterworks.evaluation.spellings;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.cubes.spelling.CubeSet;
import org.letterworks.cubes.spelling.Speller;
import org.letterworks.cubes.spelling.SpellingRules;
import org.letterworks.http.Problem;
import org.letterworks.messages.JobMessage.JobUnfinished;
import org.letterworks.messages.JobMessage.JobWithoutResult;
import org.letterworks.service.access.Callers;
import org.letterworks.service.datasets.Datasets;
import org.letterworks.service.datasets.Peers;
import org.letterworks.service.deletion.DatasetPurge;

/** Fetches finished designs from design-service, and keeps them briefly so that a spelling costs no round trip. */
@Singleton
public class RemoteDesigns {
    /** A design with the speller for its own language and rules, and with which words it counts. */
    public record RemoteDesign(
            String datasetId,
            SpellingRules rules,
            Speller speller,
            @Nullable Boolean withoutBlocked,
            @Nullable List<String> letters) {}

    record DesignJob(
            String status,
            Request request,
            @Nullable Result result,
            @Nullable Instant finishedAt) {}

    record Request(
            String datasetId, Rules constraints, @Nullable Boolean withoutBlocked) {}

    record Rules(
            List<List<String>> turnable,
            boolean lettersStandIn,
            @Nullable List<String> letters) {}

    record Result(List<List<String>> cubes) {}

    /** A design never changes, but only one replica hears of its deletion. The others forget it this soon. */
    private static final Duration TRUSTED_FOR = Duration.ofSeconds(5);

    private static final String PATH = "/v1/designs";
    private static final int KEPT = 2_000;

    private final Peers peers;
    private final Datasets datasets;
    private final Callers callers;
    private final Cache<String, RemoteDesign> cache = Caffeine.newBuilder()
            .maximumSize(KEPT)
            .expireAfterWrite(TRUSTED_FOR)
            .build();

    RemoteDesigns(Peers peers, Datasets datasets, Callers callers) {
        this.peers = peers;
        this.datasets = datasets;
        this.callers = callers;
    }

    /** Refuses with 403, 404, 409 while the design has no final cubes, or 503 while design-service is down. */
    public RemoteDesign get(String id) {
        RemoteDesign design = cache.get(id, this::fetch);
        callers.current().requireOwn("design", id, List.of(design.datasetId()));
        return design;
    }

    /** Does what the first fetch of a design would otherwise have to. */
    void rehearse() {
        peers.rehearse(Peers.Service.DESIGN, PATH, DesignJob.class);
        datasets.rehearse();
    }

    void purge(@Observes DatasetPurge purge) {
        cache.asMap().values().removeIf(design -> design.datasetId().equals(purge.datasetId()));
    }

    private RemoteDesign fetch(String id) {
        DesignJob job = peers.get(Peers.Service.DESIGN, PATH, id, DesignJob.class)
                .orElseThrow(() -> Problem.notFound("design", id));
        String datasetId = job.request().datasetId();
        callers.current().requireOwn("design", id, List.of(datasetId));
        if (job.finishedAt() == null) {
            throw Problem.conflict(new JobUnfinished("design", job.status()));
        }
        if (job.result() == null) {
            throw Problem.conflict(new JobWithoutResult("design", job.status()));
        }
        Rules given = job.request().constraints();
        SpellingRules rules = new SpellingRules(given.turnable(), given.lettersStandIn());
        return new RemoteDesign(
                datasetId,
                rules,
                Speller.of(
                        datasets.get(datasetId).language(),
                        new CubeSet(job.result().cubes()),
                        rules),
                job.request().withoutBlocked(),
                given.letters());
    }
}
