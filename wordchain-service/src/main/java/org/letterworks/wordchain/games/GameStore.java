package org.letterworks.wordchain.games;

import io.quarkus.scheduler.Scheduled;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.time.OffsetDateTime;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.letterworks.contracts.access.Seat;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.chains.ChainOutcome;
import org.letterworks.http.Problem;
import org.letterworks.messages.ChainMessage.MoveOvertaken;
import org.letterworks.service.deletion.DatasetPurge;
import org.letterworks.service.deletion.Tombstones;
import org.letterworks.service.storage.Sql;
import org.letterworks.service.storage.StoredJson;
import org.letterworks.wordchain.ChainSettings;

/** Keeps games in the database. A move is one read and one write, with no transaction open while a bot thinks. */
@Singleton
class GameStore {
    private final Sql database;
    private final Tombstones tombstones;
    private final ChainSettings settings;

    record Saved(String id, Setup setup, Progress progress, Instant expiresAt) {}

    GameStore(Sql database, Tombstones tombstones, ChainSettings settings) {
        this.database = database;
        this.tombstones = tombstones;
        this.settings = settings;
    }

    @Transactional
    Saved create(Setup setup, Progress progress) {
        tombstones.hold(setup.allDatasetIds());
        Saved game = new Saved(Ids.next(), setup, progress, expiry());
        database.update(
                """
                insert into game (id, dataset_ids, player_id, setup, words, turn, bot_outcome, deadline, expires_at)
                values (?, ?, ?, ?, ?, ?, ?, ?, ?)""",
                game.id(),
                setup.allDatasetIds().toArray(String[]::new),
                setup.seat() == null ? null : setup.seat().playerId(),
                StoredJson.write(setup),
                String.join("\n", progress.words()),
                progress.words().size(),
                botOutcomeOf(progress),
                progress.deadline(),
                game.expiresAt());
        return game;
    }

    Saved get(String id) {
        Optional<Saved> game = Ids.isWellFormed(id) ? first("id = ?", id) : Optional.empty();
        return game.orElseThrow(() -> Problem.notFound("game", id));
    }

    Optional<Saved> latestOf(Seat seat) {
        return first("player_id = ? order by created_at desc limit 1", seat.playerId());
    }

    /** Some of the games whose clocks ran out before then. */
    List<String> overdueSince(Instant then, int most) {
        return database.list(
                "select id from game where deadline < ? order by deadline limit ?",
                row -> row.getString(1),
                then,
                most);
    }

    /**
     * Writes only over the position that was read, so of two moves made at once one counts. It needs no hold on the
     * datasets: an update cannot bring back a game that was purged.
     */
    Saved advance(Saved before, Setup setup, Progress progress) {
        Instant expiresAt = expiry();
        int changed = database.update(
                """
                update game set setup = coalesce(?, setup), words = ?, turn = ?, exits = ?, bot_outcome = ?, deadline = ?, expires_at = ?
                where id = ? and turn = ? and json_array_length(exits::json) = ?""",
                setup.equals(before.setup()) ? null : StoredJson.write(setup),
                String.join("\n", progress.words()),
                progress.words().size(),
                StoredJson.write(progress.exits()),
                botOutcomeOf(progress),
                progress.deadline(),
                expiresAt,
                before.id(),
                before.progress().words().size(),
                before.progress().exits().size());
        if (changed == 0) {
            throw Problem.conflict(new MoveOvertaken());
        }
        return new Saved(before.id(), setup, progress, expiresAt);
    }

    void delete(String id) {
        database.update("delete from game where id = ?", id);
    }

    @Scheduled(every = "10m", delayed = "1m", concurrentExecution = Scheduled.ConcurrentExecution.SKIP)
    void dropExpired() {
        database.update("delete from game where expires_at < ?", Instant.now());
    }

    void purge(@Observes DatasetPurge purge) {
        database.update("delete from game where dataset_ids @> array[cast(? as text)]", purge.datasetId());
    }

    private Optional<Saved> first(String condition, String value) {
        return database.first(
                        "select id, setup, words, exits, bot_outcome, deadline, expires_at from game where "
                                + condition,
                        GameStore::read,
                        value)
                .filter(game -> game.expiresAt().isAfter(Instant.now()));
    }

    private static @Nullable String botOutcomeOf(Progress progress) {
        return progress.botOutcome() == null ? null : progress.botOutcome().name();
    }

    private static Saved read(ResultSet row) throws SQLException {
        String botOutcome = row.getString("bot_outcome");
        OffsetDateTime deadline = row.getObject("deadline", OffsetDateTime.class);
        return new Saved(
                row.getString("id"),
                StoredJson.read(row.getString("setup"), Setup.class),
                new Progress(
                        row.getString("words").lines().toList(),
                        List.of(StoredJson.read(row.getString("exits"), Exit[].class)),
                        botOutcome == null ? null : ChainOutcome.valueOf(botOutcome),
                        deadline == null ? null : deadline.toInstant()),
                row.getObject("expires_at", OffsetDateTime.class).toInstant());
    }

    private Instant expiry() {
        return Instant.now().plus(settings.gameLifetime()).truncatedTo(ChronoUnit.MILLIS);
    }
}
