package org.letterworks.design.kit;

import jakarta.inject.Singleton;
import jakarta.persistence.EntityManager;
import jakarta.persistence.Query;
import jakarta.transaction.Transactional;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.datasets.ListHistory;
import org.letterworks.service.storage.Locks;

/** Copies pictures along the steps of a list's history, each step once. */
@Singleton
class Heirs {

    private final EntityManager database;
    private final Locks locks;

    Heirs(EntityManager database, Locks locks) {
        this.locks = locks;
        this.database = database;
    }

    @Transactional
    boolean isWaiting(String datasetId) {
        return Ids.isLaterRevision(datasetId)
                && query("select 1 from picture_heir where dataset_id = ?1", datasetId)
                        .getResultList()
                        .isEmpty();
    }

    /** The history may be out of date by now, which is safe: steps are only ever added, and what is deleted stays so. */
    @Transactional
    void follow(String listId, ListHistory history) {
        locks.take("heirs " + listId);
        List<?> done = query("select dataset_id from picture_heir where list_id = ?1", listId)
                .getResultList();
        for (ListHistory.Step step : history.steps()) {
            if (!done.contains(step.to())) {
                query("insert into picture_heir (dataset_id, list_id) values (?1, ?2)", step.to(), listId)
                        .executeUpdate();
                copy(step);
            }
        }
        Stream<?> known = history.datasetIds().isEmpty()
                ? done.stream()
                : history.steps().stream().map(ListHistory.Step::to);
        List<?> deleted = Stream.concat(Stream.of(listId), known)
                .filter(id -> !history.datasetIds().contains(id))
                .toList();
        if (!deleted.isEmpty()) {
            Pictures.forget(deleted);
        }
        if (history.datasetIds().isEmpty()) {
            query("delete from picture_heir where list_id = ?1", listId).executeUpdate();
        }
    }

    private void copy(ListHistory.Step step) {
        List<StoredPicture> pictures = StoredPicture.list("datasetId = ?1 order by position", step.from());
        List<PictureChoice> choices = PictureChoice.list("datasetId = ?1 order by word", step.from());
        Set<String> staying = Stream.concat(
                        pictures.stream().map(picture -> picture.word),
                        choices.stream().map(choice -> choice.word))
                .filter(word -> !step.withdrawn().contains(word)
                        && step.replaced().getOrDefault(word, word).equals(word))
                .collect(Collectors.toSet());
        for (StoredPicture picture : pictures) {
            heir(picture.word, step, staying)
                    .ifPresent(word -> query(
                                    "insert into picture (id, dataset_id, word, media_type, width, height, content)"
                                            + " select ?1, ?2, ?3, media_type, width, height, content from picture where id = ?4"
                                            + " on conflict do nothing",
                                    Ids.next(),
                                    step.to(),
                                    word,
                                    picture.id)
                            .executeUpdate());
        }
        for (PictureChoice choice : choices) {
            heir(choice.word, step, staying)
                    .ifPresent(word -> query(
                                    "insert into picture_choice (dataset_id, word, artwork) select ?1, ?2, artwork"
                                            + " from picture_choice where dataset_id = ?3 and word = ?4 on conflict do nothing",
                                    step.to(),
                                    word,
                                    step.from(),
                                    choice.word)
                            .executeUpdate());
        }
    }

    /** Where two words have become one, that which had the spelling already keeps its own picture. */
    private static Optional<String> heir(String word, ListHistory.Step step, Set<String> staying) {
        return Optional.of(step.replaced().getOrDefault(word, word))
                .filter(heir -> !step.withdrawn().contains(word) && (heir.equals(word) || !staying.contains(heir)));
    }

    private Query query(String sql, Object... values) {
        Query query = database.createNativeQuery(sql);
        IntStream.range(0, values.length).forEach(i -> query.setParameter(i + 1, values[i]));
        return query;
    }
}
