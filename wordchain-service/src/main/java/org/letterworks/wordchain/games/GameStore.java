package org.letterworks.wordchain.games;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import org.hibernate.Session;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.datasets.DatasetPurge;
import org.letterworks.service.datasets.Tombstones;
import org.letterworks.service.storage.Ids;
import org.letterworks.service.storage.StoredJson;
import org.letterworks.wordchain.ChainSettings;
import org.letterworks.wordchain.lists.Result;

/** Keeps games in the database. Reading and writing are separate transactions, so that none is open while a bot thinks. */
@Singleton
class GameStore {
    private final Session database;
    private final Tombstones tombstones;
    private final ChainSettings settings;

    record Saved(
            String id,
            Setup setup,
            List<String> words,
            @Nullable Result botOutcome,
            Instant expiresAt) {}

    GameStore(Session database, Tombstones tombstones, ChainSettings settings) {
        this.database = database;
        this.tombstones = tombstones;
        this.settings = settings;
    }

    @Transactional
    Saved create(Setup setup, List<String> words, @Nullable Result botOutcome) {
        tombstones.tryHold(setup.datasetIds()).ifPresent(deleted -> {
            throw Problem.notFound("dataset", deleted);
        });
        StoredGame game = new StoredGame();
        game.id = Ids.next();
        game.datasetIds = setup.datasetIds().toArray(String[]::new);
        game.setup = StoredJson.write(setup);
        game.words = String.join("\n", words);
        game.turn = words.size();
        game.botOutcome = botOutcome;
        game.expiresAt = expiry();
        game.persist();
        return new Saved(game.id, setup, words, botOutcome, game.expiresAt);
    }

    @Transactional
    Saved get(String id) {
        StoredGame game = Ids.isWellFormed(id) ? StoredGame.findById(id) : null;
        if (game == null || game.expiresAt.isBefore(Instant.now())) {
            throw Problem.of(
                    404, "No game has the id %s. It may have expired; start a new one.".formatted(Problem.quote(id)));
        }
        Setup setup = StoredJson.read(game.setup, Setup.class);
        return new Saved(id, setup, game.words.lines().toList(), game.botOutcome, game.expiresAt);
    }

    /**
     * Writes only over the turn that was read, so of two moves made at once one counts. It needs no hold on the
     * datasets: an update cannot bring back a game that was purged.
     */
    @Transactional
    Saved advance(Saved before, List<String> words, @Nullable Result botOutcome) {
        Instant expiresAt = expiry();
        int updated = StoredGame.update(
                "words = ?1, turn = ?2, botOutcome = ?3, expiresAt = ?4 where id = ?5 and turn = ?6",
                String.join("\n", words),
                words.size(),
                botOutcome,
                expiresAt,
                before.id(),
                before.words().size());
        if (updated == 0) {
            throw Problem.conflict("Another move came first. Read the game again, then move.");
        }
        return new Saved(before.id(), before.setup(), words, botOutcome, expiresAt);
    }

    @Transactional
    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void dropExpired() {
        StoredGame.delete("expiresAt < ?1", Instant.now());
    }

    void purge(@Observes DatasetPurge purge) {
        database.createNativeMutationQuery("delete from game where dataset_ids @> array[cast(?1 as text)]")
                .setParameter(1, purge.datasetId())
                .executeUpdate();
    }

    private Instant expiry() {
        return Instant.now().plus(settings.gameLifetime()).truncatedTo(ChronoUnit.MILLIS);
    }
}
