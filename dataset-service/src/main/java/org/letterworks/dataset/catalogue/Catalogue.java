package org.letterworks.dataset.catalogue;

import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.api.Page;
import org.letterworks.contracts.datasets.DatasetNaming;
import org.letterworks.contracts.datasets.DatasetSummary;
import org.letterworks.contracts.events.DatasetDeleted;
import org.letterworks.contracts.events.DatasetReady;
import org.letterworks.contracts.pipelines.PipelinePlan;
import org.letterworks.dataset.chunks.ChunkSpool;
import org.letterworks.dataset.chunks.Chunks;
import org.letterworks.http.Problem;
import org.letterworks.messages.DatasetMessage.AlreadyRevised;
import org.letterworks.service.access.Callers;
import org.letterworks.service.api.Names;
import org.letterworks.service.api.Paging;
import org.letterworks.service.deletion.DatasetPurge;
import org.letterworks.service.deletion.Tombstones;
import org.letterworks.service.messaging.Outbox;
import org.letterworks.service.storage.Locks;
import org.letterworks.service.storage.StoredJson;
import org.letterworks.wordlists.WordList;

/**
 * The datasets. Each is stored whole in one transaction, with the event that announces it, and its words never change.
 * The revisions of a list form one chain, which whoever changes it locks first.
 */
@Singleton
public class Catalogue {

    /** The sender's own names for a dataset. */
    public record Origin(
            @Nullable String submissionId, @Nullable String externalId) {}

    private final Chunks chunks;
    private final Tombstones tombstones;
    private final Outbox outbox;
    private final Callers callers;
    private final WordStock stock;
    private final Locks locks;

    Catalogue(Chunks chunks, Tombstones tombstones, Outbox outbox, Callers callers, WordStock stock, Locks locks) {
        this.locks = locks;
        this.stock = stock;
        this.chunks = chunks;
        this.tombstones = tombstones;
        this.outbox = outbox;
        this.callers = callers;
    }

    /** Refuses a revision with 409 if its dataset has one already, and with 404 if that is gone. */
    @Transactional(TxType.MANDATORY)
    public DatasetSummary add(NewDataset dataset, WordList list, PipelinePlan plan, List<ChunkSpool<?>> series) {
        StoredDataset stored = new StoredDataset(dataset, list);
        if (dataset.previousId() != null) {
            StoredDataset previous = locked(dataset.previousId());
            requireNewest(previous);
            previous.nextId = stored.id;
            stored.rename(previous.name);
            stored.externalId = previous.externalId;
        }
        stock.requireRoom(stored.tenantId, stored.wordCount);
        tombstones.hold(dataset.id());
        stored.persistAndFlush();
        series.forEach(spool -> chunks.store(dataset.id(), spool));
        DatasetSummary summary = stored.summary();
        outbox.publish(new DatasetReady(
                summary.id(),
                summary.name(),
                summary.language(),
                summary.wordCount(),
                summary.pipeline(),
                dataset.submissionId(),
                summary.externalId(),
                summary.previousId(),
                plan));
        return summary;
    }

    /** The dataset, or a problem: 403 if the caller may not see it, 404 if there is none. */
    public DatasetSummary get(String id) {
        return stored(id).summary();
    }

    /** Refuses as {@link #get} does. */
    public Origin origin(String id) {
        StoredDataset stored = stored(id);
        return new Origin(stored.submissionId, stored.externalId);
    }

    /** As {@link #get}, and 409 if it has a later revision. */
    public DatasetSummary getNewest(String id) {
        StoredDataset stored = stored(id);
        requireNewest(stored);
        return stored.summary();
    }

    /** Empty for a list of release 1, which did not keep it. */
    @Transactional
    public Optional<BlockingRule> blocking(String id) {
        return Optional.ofNullable(stored(id).blocklist).map(json -> StoredJson.read(json, BlockingRule.class));
    }

    @Transactional
    public boolean has(String id) {
        return StoredDataset.count("id", id) > 0;
    }

    /** The ids of the list's revisions, oldest first. */
    @Transactional
    public List<String> revisionIds(String listId) {
        return StoredDataset.getEntityManager()
                .createQuery("select id from StoredDataset where listId = ?1 order by position", String.class)
                .setParameter(1, listId)
                .getResultList();
    }

    /** Keeps the list from gaining or losing a revision until this transaction ends. It goes before any other lock. */
    @Transactional(TxType.MANDATORY)
    public void lock(String listId) {
        locks.take("list " + listId);
    }

    @Transactional
    StoredDataset stored(String id) {
        StoredDataset found = StoredDataset.findById(allowed(id));
        if (found == null) {
            throw Problem.notFound("dataset", id);
        }
        return found;
    }

    @Transactional
    Page<DatasetSummary> list(Search search, Paging paging) {
        List<StoredDataset> rows = search.rows(callers.current(), paging);
        return paging.page(rows, row -> row.position, StoredDataset::summary);
    }

    /** Newest first. The id may be that of a deleted revision, so that an old link still leads to its list. */
    @Transactional
    Page<DatasetSummary> revisions(String id, Paging paging) {
        String listId = Ids.listOf(allowed(id));
        if (!has(id) && !(tombstones.isBuried(id) && StoredDataset.count("listId", listId) > 0)) {
            throw Problem.notFound("dataset", id);
        }
        return list(new Search(null, null, false, listId), paging);
    }

    /** The later revisions took their names from this one, so they follow it. */
    @Transactional
    DatasetSummary rename(String id, DatasetNaming naming) {
        String name = Names.checked(naming.name);
        String externalId = Names.checkedExternalId(naming.externalId);
        StoredDataset first = locked(id);
        for (StoredDataset each :
                StoredDataset.<StoredDataset>list("listId = ?1 and position >= ?2", first.listId, first.position)) {
            if (naming.name != null) {
                each.rename(name);
            }
            if (naming.externalId != null) {
                each.externalId = externalId;
            }
        }
        return first.summary();
    }

    @Transactional
    void delete(String id) {
        StoredDataset dataset = locked(id);
        bury(dataset, dataset.nextId);
    }

    @Transactional
    void deleteList(String id) {
        StoredDataset.<StoredDataset>list("listId = ?1 order by id", locked(id).listId)
                .forEach(each -> bury(each, null));
    }

    /** Joins the revisions on either side. The schema deletes the dataset's chunks and pipeline with it. */
    void purge(@Observes DatasetPurge purge) {
        String id = purge.datasetId();
        String listId = Ids.listOf(id);
        StoredDataset.update(
                "update StoredDataset d set d.nextId = (select g.nextId from StoredDataset g where g.id = ?1) where d.listId = ?2 and d.nextId = ?1",
                id,
                listId);
        StoredDataset.update(
                "update StoredDataset d set d.previousId = (select g.previousId from StoredDataset g where g.id = ?1) where d.listId = ?2 and d.previousId = ?1",
                id,
                listId);
        StoredDataset.delete("id", id);
    }

    private void bury(StoredDataset dataset, @Nullable String nextId) {
        tombstones.bury(dataset.id, nextId);
        outbox.publish(new DatasetDeleted(dataset.id, dataset.externalId, nextId));
    }

    private StoredDataset locked(String id) {
        lock(Ids.listOf(allowed(id)));
        return stored(id);
    }

    private String allowed(String id) {
        callers.current().requireDataset(id);
        if (!Ids.isWellFormed(id)) {
            throw Problem.notFound("dataset", id);
        }
        return id;
    }

    private static void requireNewest(StoredDataset dataset) {
        if (dataset.nextId != null) {
            throw Problem.conflict(new AlreadyRevised(dataset.nextId));
        }
    }
}
