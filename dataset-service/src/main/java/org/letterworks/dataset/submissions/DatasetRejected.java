package org.letterworks.dataset.submissions;

import java.util.List;
import org.letterworks.service.events.Event;
import org.letterworks.service.events.Topic;

/** A submitted list was refused, and nothing of it was kept. Its id may be used again. */
@Topic("letterworks.dataset.rejected.v1")
record DatasetRejected(String submissionId, String reason) implements Event {

    @Override
    public String key() {
        return submissionId;
    }

    @Override
    public List<String> datasetIds() {
        return List.of();
    }
}
