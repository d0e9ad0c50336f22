package org.letterworks.benchmarks.system;

import java.io.IOException;
import java.net.URI;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.letterworks.cli.client.Json;
import org.letterworks.contracts.activities.Activity;
import org.letterworks.contracts.activities.CardAttempt;
import org.letterworks.contracts.activities.ChildSeat;
import org.letterworks.contracts.activities.JoinRequest;
import org.letterworks.contracts.activities.Joined;
import org.letterworks.contracts.activities.RoundScore;
import org.letterworks.contracts.activities.WordResult;
import org.letterworks.contracts.games.Game;
import org.letterworks.contracts.games.Move;

/**
 * Makes the requests of a child's page, but for its pictures, and counts her attempts. One in five is wrong, and one in
 * ten is sent twice, as after a lost answer.
 */
final class Child implements Traffic.Client {
    private static final int ROUND = 10;

    private final Activity activity;
    private final List<String> words;
    private final String name;
    private final Random random;
    private final Map<String, WordResult> results = new HashMap<>();
    private Connection page;
    private @Nullable Game game;
    private int cards;

    Child(URI origin, Activity activity, List<String> words, int number) {
        this.page = new Connection(origin, "none", true);
        this.activity = activity;
        this.words = words;
        this.name = "Child " + number;
        this.random = new Random(number);
    }

    /** From the code to the first card or the empty chain: four requests. */
    void join() throws IOException {
        page.get("/v1/joins/" + activity.code());
        String key = page.post("/v1/joins", new JoinRequest(activity.code(), name), Joined.class)
                .key();
        page = new Connection(page.origin(), key, true);
        ChildSeat.Cubes cubes =
                Json.parseStrictly(page.get("/v1/seat"), ChildSeat.class).cubes();
        if (cubes == null) {
            startGame();
        } else {
            page.get(cubes.cardsUrl() + "&limit=200&order=illustrated");
        }
    }

    @Override
    public void request() throws IOException {
        boolean right = random.nextInt(5) > 0;
        if (game == null) {
            spell(right);
        } else if (game.status() == Game.Status.OVER) {
            startGame();
        } else {
            move(game, right);
        }
    }

    Stream<WordResult> results() {
        return results.values().stream();
    }

    private void spell(boolean right) throws IOException {
        String word = any(words);
        send("/v1/seat/attempts", new CardAttempt(word, right), 204);
        count(word, right);
        if (++cards % ROUND == 0) {
            send("/v1/seat/rounds", new RoundScore(random.nextInt(ROUND + 1), ROUND), 204);
        }
    }

    private void move(Game before, boolean right) throws IOException {
        String word = right
                ? any(words.stream()
                        .filter(each -> !before.words().contains(each))
                        .filter(each ->
                                before.heads().isEmpty() || before.heads().contains(each.substring(0, 1)))
                        .toList())
                : MadeUpLists.word(random.nextInt(50));
        byte[] answer = send("/v1/games/" + before.id() + "/moves", new Move(word, before.turn()), right ? 200 : 422);
        count(word, right);
        game = right ? Json.parseStrictly(answer, Game.class) : before;
    }

    private void startGame() throws IOException {
        game = Json.parseStrictly(page.post("/v1/games", "{}"), Game.class);
    }

    private byte[] send(String path, Record request, int status) throws IOException {
        String json = Json.tree(request).toString();
        String key = UUID.randomUUID().toString();
        if (random.nextInt(10) == 0) {
            page.post(path, json, key, status);
        }
        return page.post(path, json, key, status);
    }

    private void count(String word, boolean right) {
        results.merge(
                word,
                new WordResult(name, word, right ? 1 : 0, right ? 0 : 1),
                (a, b) -> new WordResult(name, word, a.right() + b.right(), a.wrong() + b.wrong()));
    }

    private String any(List<String> choices) {
        return choices.get(random.nextInt(choices.size()));
    }
}
