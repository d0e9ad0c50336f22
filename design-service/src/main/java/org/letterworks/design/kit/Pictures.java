package org.letterworks.design.kit;

import io.quarkus.narayana.jta.QuarkusTransaction;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.util.Collection;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.api.Page;
import org.letterworks.contracts.kit.CardPicture;
import org.letterworks.contracts.kit.PictureSource;
import org.letterworks.contracts.kit.WordPicture;
import org.letterworks.http.Problem;
import org.letterworks.messages.KitMessage.TooManyPictures;
import org.letterworks.pictures.Artwork;
import org.letterworks.printkit.Picture;
import org.letterworks.service.access.Callers;
import org.letterworks.service.api.Paging;
import org.letterworks.service.deletion.Tombstones;
import org.letterworks.service.storage.Locks;

/** Keeps what an author gave each word of a dataset: an upload, or a choice among the built-in pictures. */
@Singleton
class Pictures {
    private final Tombstones tombstones;
    private final Callers callers;
    private final KitSettings settings;
    private final Locks locks;

    Pictures(Tombstones tombstones, Callers callers, KitSettings settings, Locks locks) {
        this.locks = locks;
        this.tombstones = tombstones;
        this.callers = callers;
        this.settings = settings;
    }

    @Transactional
    WordPicture put(String datasetId, String word, Picture picture) {
        clear(datasetId, word);
        if (StoredPicture.count("datasetId", datasetId) >= settings.maxPictures()) {
            throw Problem.conflict(new TooManyPictures(settings.maxPictures()));
        }
        StoredPicture stored = new StoredPicture(datasetId, word, picture);
        stored.persist();
        return stored.summary();
    }

    /** With no artwork, the word's card stays empty. */
    @Transactional
    CardPicture choose(String datasetId, String word, @Nullable Artwork artwork) {
        clear(datasetId, word);
        PictureChoice choice = new PictureChoice(datasetId, word, artwork);
        choice.persist();
        return choice.onCard();
    }

    @Transactional
    Page<WordPicture> list(String datasetId, Paging paging) {
        List<StoredPicture> rows = StoredPicture.find(
                        "datasetId = ?1 and position > ?2 order by position",
                        datasetId,
                        paging.position().orElse(0))
                .range(0, paging.limit())
                .list();
        return paging.page(rows, row -> row.position, StoredPicture::summary);
    }

    @Transactional
    Map<String, CardPicture> given(String datasetId) {
        Map<String, CardPicture> given = new HashMap<>();
        PictureChoice.<PictureChoice>list("datasetId", datasetId).forEach(row -> given.put(row.word, row.onCard()));
        StoredPicture.<StoredPicture>list("datasetId", datasetId)
                .forEach(row -> given.put(row.word, new CardPicture(row.id, PictureSource.UPLOAD)));
        return given;
    }

    @Transactional
    WordPicture summary(String id) {
        return visible(id).summary();
    }

    @Transactional
    Picture picture(String id) {
        return visible(id).picture();
    }

    /** Empty if the picture was deleted after its card was chosen. */
    Optional<Picture> forCard(String id) {
        return BuiltIns.find(id)
                .map(BuiltIns::picture)
                .or(() -> QuarkusTransaction.joiningExisting().call(() -> find(id).map(StoredPicture::picture)));
    }

    @Transactional
    void delete(String id) {
        StoredPicture.delete("id", visible(id).id);
    }

    static void forget(Collection<?> datasetIds) {
        StoredPicture.delete("datasetId in ?1", datasetIds);
        PictureChoice.delete("datasetId in ?1", datasetIds);
    }

    private void clear(String datasetId, String word) {
        tombstones.hold(datasetId);
        // Changes to one dataset take turns, or two at once could both replace a picture, or both take the last place.
        locks.take("pictures " + datasetId);
        StoredPicture.delete("datasetId = ?1 and word = ?2", datasetId, word);
        PictureChoice.delete("datasetId = ?1 and word = ?2", datasetId, word);
    }

    private StoredPicture visible(String id) {
        // A deleted revision's pictures stay until the next has inherited them.
        StoredPicture found = find(id).filter(picture -> !tombstones.isBuried(picture.datasetId))
                .orElseThrow(() -> Problem.notFound("picture", id));
        callers.current().requireOwn("picture", id, List.of(found.datasetId));
        return found;
    }

    private static Optional<StoredPicture> find(String id) {
        return Ids.isWellFormed(id) ? StoredPicture.findByIdOptional(id) : Optional.empty();
    }
}
