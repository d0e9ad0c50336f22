package org.letterworks.service.deletion;

import jakarta.enterprise.event.Event;
import jakarta.inject.Singleton;
import jakarta.transaction.TransactionSynchronizationRegistry;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.Collection;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.storage.Sql;

/**
 * Remembers which datasets were deleted. Topics have no order among them, so work for a dataset may come after its
 * deletion, or during it. A writer therefore holds the dataset with a shared lock, and burial takes the same lock
 * exclusively: either the write commits first and is purged, or it sees the tombstone.
 */
@Singleton
public class Tombstones {
    private record Held(Set<String> datasetIds) {}

    private final Sql database;
    private final Event<DatasetPurge> purges;
    private final TransactionSynchronizationRegistry transaction;

    Tombstones(Sql database, Event<DatasetPurge> purges, TransactionSynchronizationRegistry transaction) {
        this.database = database;
        this.purges = purges;
        this.transaction = transaction;
    }

    /** Keeps the datasets from being buried until this transaction ends. Call it first, before locking any row. */
    @Transactional(TxType.MANDATORY)
    public void hold(Collection<String> datasetIds) {
        tryHold(datasetIds).ifPresent(deleted -> {
            throw Problem.notFound("dataset", deleted);
        });
    }

    @Transactional(TxType.MANDATORY)
    public void hold(String datasetId) {
        hold(Set.of(datasetId));
    }

    /** As {@link #hold}, but returns a dataset that is deleted already, if there is one. */
    @Transactional(TxType.MANDATORY)
    public Optional<String> tryHold(Collection<String> datasetIds) {
        Set<String> held = heldInThisTransaction();
        for (String datasetId : new TreeSet<>(datasetIds)) {
            if (!held.contains(datasetId)) {
                lock("pg_advisory_xact_lock_shared", datasetId);
                if (isBuried(datasetId)) {
                    return Optional.of(datasetId);
                }
                held.add(datasetId);
            }
        }
        return Optional.empty();
    }

    public Set<String> heldInThisTransaction() {
        if (transaction.getResource(Held.class) instanceof Held held) {
            return held.datasetIds();
        }
        Held held = new Held(new TreeSet<>());
        transaction.putResource(Held.class, held);
        return held.datasetIds();
    }

    public boolean isBuried(String datasetId) {
        return database.finds("select from tombstone where dataset_id = ?", datasetId);
    }

    /** Writes the tombstone and fires {@link DatasetPurge}. A repeat purges again, and finds nothing. */
    @Transactional(TxType.MANDATORY)
    public void bury(String datasetId, @Nullable String nextId) {
        lock("pg_advisory_xact_lock", datasetId);
        database.update("insert into tombstone (dataset_id) values (?) on conflict do nothing", datasetId);
        purges.fire(new DatasetPurge(datasetId, nextId));
    }

    private void lock(String function, String datasetId) {
        database.finds("select from " + function + "(hashtextextended(?, 0))", datasetId);
    }
}
