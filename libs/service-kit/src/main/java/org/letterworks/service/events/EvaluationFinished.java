package org.letterworks.service.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** An evaluation ended. {@code jobId} is the evaluation's id. */
@Topic("letterworks.evaluation.finished.v1")
public record EvaluationFinished(
        String datasetId,
        @Nullable String jobId,
        @Nullable String step,
        Outcome status,
        @Nullable String reason,
        @Nullable String designId,
        @Nullable Coverage coverage)
        implements StepFinished {
    public EvaluationFinished {
        DatasetEvent.checkId("datasetId", datasetId);
        Objects.requireNonNull(status, "status is missing");
    }
}
