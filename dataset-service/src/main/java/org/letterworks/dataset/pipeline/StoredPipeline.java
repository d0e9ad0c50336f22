package org.letterworks.dataset.pipeline;

import io.quarkus.hibernate.orm.panache.PanacheEntityBase;
import jakarta.persistence.Entity;
import jakarta.persistence.Id;
import jakarta.persistence.Table;
import java.time.Instant;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.storage.StoredJson;

@Entity
@Table(name = "pipeline")
class StoredPipeline extends PanacheEntityBase {

    @Id
    String datasetId;

    String endedSteps;
    Instant startedAt;

    @Nullable
    Instant finishedAt;

    StoredPipeline() {}

    StoredPipeline(String datasetId) {
        this.datasetId = datasetId;
        endedSteps = StoredJson.write(EndedSteps.NONE);
        startedAt = Instant.now();
    }

    EndedSteps ended() {
        return StoredJson.read(endedSteps, EndedSteps.class);
    }
}
