package org.letterworks.service.datasets;

import io.quarkus.runtime.configuration.MemorySize;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Optional;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.datasets.DatasetContent;
import org.letterworks.contracts.datasets.DatasetSummary;
import org.letterworks.http.Problem;
import org.letterworks.service.access.Callers;
import org.letterworks.service.deletion.DatasetPurge;
import org.letterworks.service.deletion.Tombstones;

/** Fetches datasets from dataset-service, and keeps those in use in a cache of bounded size. */
@Singleton
public class Datasets {

    private final Peers peers;
    private final Tombstones tombstones;
    private final Callers callers;
    private final ListCache<String, Dataset> cache;

    Datasets(
            Peers peers,
            Tombstones tombstones,
            Callers callers,
            @ConfigProperty(name = "letterworks.datasets.cache-size", defaultValue = "96M") MemorySize cacheSize) {
        this.peers = peers;
        this.tombstones = tombstones;
        this.callers = callers;
        this.cache = new ListCache<>(cacheSize, (id, dataset) -> dataset.heapBytes());
    }

    /** The dataset, or a problem: 403 if the caller may not see it, 404 if there is none, 503 while it cannot be had. */
    public Dataset get(String id) {
        callers.current().requireDataset(id);
        return unguarded(id);
    }

    /** As {@link #get}, whoever the caller is: for a check whose answer shows nothing of the dataset. */
    public Dataset unguarded(String id) {
        // Only one replica hears of a deletion, so the cache alone cannot be trusted.
        if (!Ids.isWellFormed(id) || tombstones.isBuried(id)) {
            cache.forget(id::equals);
            throw Problem.notFound("dataset", id);
        }
        return cache.get(id, this::fetch);
    }

    /** A list can be renamed, unlike its words, so this asks each time. With no answer, it is the name that it had. */
    public Optional<String> currentName(Dataset dataset) {
        try {
            return peers.get(Peers.Service.DATASET, "/v1/datasets", dataset.id(), DatasetSummary.class)
                    .map(summary -> Optional.ofNullable(summary.name()))
                    .orElseGet(dataset::name);
        } catch (Problem down) {
            return dataset.name();
        }
    }

    /** Does what the first fetch of a dataset would otherwise have to. */
    public void rehearse() {
        tombstones.isBuried("none");
        peers.rehearse(Peers.Service.DATASET, DatasetContent.PATH, DatasetContent.class);
    }

    private Dataset fetch(String id) {
        return peers.get(Peers.Service.DATASET, DatasetContent.PATH, id, DatasetContent.class)
                .map(Dataset::new)
                .orElseThrow(() -> Problem.notFound("dataset", id));
    }

    void purge(@Observes DatasetPurge purge) {
        cache.forget(purge.datasetId()::equals);
    }
}
