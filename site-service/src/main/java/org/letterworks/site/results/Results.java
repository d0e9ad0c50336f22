package org.letterworks.site.results;

import jakarta.inject.Singleton;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Timestamp;
import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.letterworks.contracts.activities.ActivityReport;
import org.letterworks.contracts.activities.ActivityReport.HardWord;
import org.letterworks.contracts.activities.ActivityReport.RefusedWord;
import org.letterworks.contracts.activities.PlayerProgress;
import org.letterworks.contracts.activities.WordResult;
import org.letterworks.service.datasets.Dataset;
import org.letterworks.service.storage.Sql;
import org.letterworks.site.activities.StoredActivity;

/** Sums up an activity's attempts. */
@Singleton
class Results {
    private static final int HARD_WORDS = 20;
    private static final int REFUSED_WORDS = 100;

    private static final String ATTEMPTS = " from player join attempt on player_id = player.id where activity_id = ? ";
    private static final String RIGHT = "count(*) filter (where correct)";
    private static final String WRONG = "count(*) filter (where not correct)";

    private final Sql database;

    Results(Sql database) {
        this.database = database;
    }

    List<PlayerProgress> players(String activityId) {
        return database.list("""
                select id, name, joined_at, last_played_at, tries.*, games.*
                from player,
                    lateral (select %s as accepted, %s as refused, count(distinct word) filter (where correct) as words
                             from attempt where player_id = player.id) tries,
                    lateral (select count(*) as rounds, max(score) as best
                             from finished_game where player_id = player.id) games
                where activity_id = ? and name is not null
                order by position""".formatted(RIGHT, WRONG), Results::progress, activityId);
    }

    /** By child, and then by word. */
    List<WordResult> words(String activityId) {
        return database.list(
                "select name, word, " + RIGHT + " as accepted, " + WRONG + " as refused" + ATTEMPTS
                        + "group by player.id, word order by position, word",
                row -> new WordResult(row.getString(1), row.getString(2), row.getInt(3), row.getInt(4)),
                activityId);
    }

    /** What children typed is told apart by the list as it is now, since a revision may have added or removed a word. */
    ActivityReport report(StoredActivity activity, Dataset list) {
        List<HardWord> missed = database.list(
                "select word, " + RIGHT + " as accepted, " + WRONG
                        + " as refused, count(distinct player_id) filter (where not correct) as children"
                        + ATTEMPTS
                        + "and not unlisted group by word having not bool_and(correct) order by children desc, refused desc, word",
                row -> new HardWord(row.getString(1), row.getInt(2), row.getInt(3), row.getInt(4)),
                activity.id());
        List<RefusedWord> unlisted = database.list(
                "select word, " + WRONG + " as refused, count(distinct player_id) as children" + ATTEMPTS
                        + "and unlisted group by word order by children desc, refused desc, word",
                row -> new RefusedWord(row.getString(1), row.getInt(2), row.getInt(3)),
                activity.id());
        Set<String> tried = Stream.concat(
                        missed.stream().map(HardWord::word), unlisted.stream().map(RefusedWord::word))
                .collect(Collectors.toSet());
        Set<String> listed = list.words().stream().filter(tried::contains).collect(Collectors.toSet());
        Set<String> allowed = Set.copyOf(activity.acceptWords());
        return new ActivityReport(
                activity.status(),
                players(activity.id()),
                missed.stream()
                        .filter(each -> listed.contains(each.word()))
                        .limit(HARD_WORDS)
                        .toList(),
                unlisted.stream()
                        .filter(each -> !listed.contains(each.word()) && !allowed.contains(each.word()))
                        .limit(REFUSED_WORDS)
                        .toList());
    }

    private static PlayerProgress progress(ResultSet row) throws SQLException {
        Timestamp lastPlayed = row.getTimestamp("last_played_at");
        return new PlayerProgress(
                row.getString("id"),
                row.getString("name"),
                row.getTimestamp("joined_at").toInstant(),
                lastPlayed == null ? null : lastPlayed.toInstant(),
                row.getInt("accepted"),
                row.getInt("refused"),
                row.getInt("words"),
                row.getInt("rounds"),
                row.getObject("best", Integer.class));
    }
}
