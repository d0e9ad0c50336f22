package org.letterworks.dataset.chunks;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import jakarta.transaction.Transactional;
import jakarta.transaction.Transactional.TxType;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;

/** Stores and reads series. Each chunk is read in a transaction of its own, so a slow reader holds no connection. */
@Singleton
public class Chunks {

    private final EntityManager database;

    Chunks(EntityManager database) {
        this.database = database;
    }

    @Transactional(TxType.MANDATORY)
    public void store(String datasetId, ChunkSpool<?> spool) {
        spool.drain((number, content) -> database.createNativeQuery(
                        "insert into dataset_chunk (dataset_id, series, number, content) values (?1, ?2, ?3, ?4)")
                .setParameter(1, datasetId)
                .setParameter(2, spool.series.name())
                .setParameter(3, number)
                .setParameter(4, content)
                .executeUpdate());
    }

    /** The items that bear the tag, or all of them, fetched as they are read. */
    public <T> List<T> read(String datasetId, Series<T> series, @Nullable String tag) {
        ChunkIndex index = load(datasetId, series.name(), ChunkIndex.NUMBER, ChunkIndex.class)
                .get(0);
        return new ChunkedList<>(index.counts().getOrDefault(tag == null ? ChunkIndex.ANY : tag, List.of()), number -> {
            List<T> items = load(datasetId, series.name(), number, series.type());
            return tag == null
                    ? items
                    : items.stream()
                            .filter(item -> series.tags().apply(item).contains(tag))
                            .toList();
        });
    }

    private <T> List<T> load(String datasetId, String series, int number, Class<T> type) {
        List<?> found = QuarkusTransaction.joiningExisting()
                .call(() -> database.createNativeQuery(
                                "select content from dataset_chunk where dataset_id = ?1 and series = ?2 and number = ?3")
                        .setParameter(1, datasetId)
                        .setParameter(2, series)
                        .setParameter(3, number)
                        .getResultList());
        if (found.isEmpty()) {
            throw Problem.notFound("dataset", datasetId);
        }
        return ChunkCodec.decode((byte[]) found.get(0), type);
    }
}
