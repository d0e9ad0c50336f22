package org.letterworks.site.results;

import jakarta.inject.Singleton;
import jakarta.transaction.Transactional;
import org.letterworks.contracts.events.AttemptMade;
import org.letterworks.contracts.events.GameFinished;
import org.letterworks.service.messaging.Outbox;
import org.letterworks.service.storage.Sql;
import org.letterworks.site.activities.ActivitySettings;

/** Stores each attempt and each finished game once, by its id. Those of a child who is gone are passed over. */
@Singleton
class Tally {
    /** The update also locks her row, so that her removal is wholly before the insert or wholly after it. */
    private static final String CHILD = """
            with child as (
                update player set reports = reports + 1, last_played_at = now()
                where id = ? and name is not null and reports < ?
                returning id)
            """;

    private final Sql database;
    private final Outbox outbox;
    private final ActivitySettings settings;

    Tally(Sql database, Outbox outbox, ActivitySettings settings) {
        this.database = database;
        this.outbox = outbox;
        this.settings = settings;
    }

    void add(AttemptMade attempt) {
        database.update(
                CHILD
                        + "insert into attempt (player_id, id, word, correct, unlisted) select id, ?, ?, ?, ? from child on conflict do nothing",
                attempt.playerId(),
                settings.maxAttempts(),
                attempt.attemptId(),
                attempt.word(),
                attempt.right(),
                attempt.unlisted());
    }

    /** Whether it is new. */
    boolean add(GameFinished game) {
        return game.playerId() != null
                && database.update(
                                CHILD
                                        + "insert into finished_game (player_id, id, score) select id, ?, ? from child on conflict do nothing",
                                game.playerId(),
                                settings.maxAttempts(),
                                game.gameId(),
                                game.score())
                        > 0;
    }

    /** For a round of the cube game, which no other service sees end. */
    @Transactional
    void addAndAnnounce(GameFinished round) {
        if (add(round)) {
            outbox.publish(round);
        }
    }
}
