package org.letterworks.design.designs;

import jakarta.inject.Singleton;
import java.util.List;
import java.util.Objects;
import org.letterworks.cubes.spelling.Speller;
import org.letterworks.service.datasets.Datasets;
import org.letterworks.service.jobs.Job;
import org.letterworks.service.jobs.JobRoutes;
import org.letterworks.words.Language;

/** Finds a design for a route that hangs under it. */
@Singleton
public class FinishedDesigns {
    private final JobRoutes routes;
    private final Datasets datasets;

    FinishedDesigns(JobRoutes routes, Datasets datasets) {
        this.routes = routes;
        this.datasets = datasets;
    }

    /** Refuses with 403, 404, or 409 while it has no cubes. The answer to this request gets an ETag. */
    public FinishedDesign get(String id) {
        Job<DesignRequest, DesignResult> job = routes.finished(Designs.KIND, id);
        DesignRequest request = job.request();
        Language language = datasets.get(request.datasetId()).language();
        List<List<String>> cubes = Objects.requireNonNull(job.result()).cubes();
        List<List<String>> turnable = request.constraints().turnable().stream()
                .map(group -> group.stream()
                        .map(typed ->
                                language.letters().get(language.letter(typed).orElseThrow()))
                        .toList())
                .toList();
        Speller speller = Speller.of(language, cubes, request.constraints().spelling());
        return new FinishedDesign(
                id, request.datasetId(), language, cubes, turnable, speller, request.minLength(), request.maxLength());
    }
}
