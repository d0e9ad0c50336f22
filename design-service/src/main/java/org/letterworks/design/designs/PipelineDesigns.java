package org.letterworks.design.designs;

import jakarta.inject.Singleton;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.letterworks.cubes.design.Designer;
import org.letterworks.cubes.spelling.Lengths;
import org.letterworks.service.events.DatasetReady;
import org.letterworks.service.events.Pipeline;
import org.letterworks.service.jobs.JobOrder;
import org.letterworks.service.jobs.Jobs;
import org.letterworks.service.messaging.EventHandler;

/** Queues the default pipeline's designs for a new dataset. */
@Singleton
class PipelineDesigns implements EventHandler<DatasetReady> {
    private static final Lengths LENGTHS = new Lengths(Pipeline.MIN_LENGTH, Pipeline.MAX_LENGTH);

    private final Jobs jobs;
    private final double seconds;

    PipelineDesigns(
            Jobs jobs,
            @ConfigProperty(name = "letterworks.pipeline.search-seconds", defaultValue = "3") double seconds) {
        this.jobs = jobs;
        this.seconds = seconds;
    }

    @Override
    public Class<DatasetReady> type() {
        return DatasetReady.class;
    }

    @Override
    public void handle(DatasetReady ready) {
        if (!ready.startsPipeline()) {
            return;
        }
        for (Pipeline.Design step : Pipeline.DESIGNS) {
            jobs.submit(
                    Designs.KIND,
                    DesignRequest.plain(ready.datasetId(), step.method(), step.cubeCount(), LENGTHS, seconds),
                    JobOrder.pipelineStep(ready.datasetId(), step.designStep())
                            .needing(Designer.estimatedBytes(ready.wordCount())));
        }
    }
}
