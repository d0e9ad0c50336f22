package org.letterworks.dataset.pipeline;

import org.letterworks.service.events.DatasetEvent;
import org.letterworks.service.events.Outcome;
import org.letterworks.service.events.Topic;

/** Every step of a dataset's pipeline has ended. The numbers count its steps by how they did. */
@Topic("letterworks.pipeline.finished.v1")
record PipelineFinished(String datasetId, Outcome status, int succeeded, int failed, int cancelled, int skipped)
        implements DatasetEvent {}
