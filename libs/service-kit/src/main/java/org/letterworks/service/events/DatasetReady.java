package org.letterworks.service.events;

import java.util.Objects;
import org.jspecify.annotations.Nullable;

/**
 * A word list was stored.
 *
 * @param pipeline {@link Pipeline#DEFAULT} or {@link Pipeline#NONE}
 */
@Topic("letterworks.dataset.ready.v1")
public record DatasetReady(
        String datasetId,
        @Nullable String name,
        String language,
        int wordCount,
        String pipeline,
        @Nullable String submissionId)
        implements DatasetEvent {
    public DatasetReady {
        DatasetEvent.checkId("datasetId", datasetId);
        Objects.requireNonNull(pipeline, "pipeline is missing");
    }

    public boolean startsPipeline() {
        return pipeline.equals(Pipeline.DEFAULT);
    }
}
