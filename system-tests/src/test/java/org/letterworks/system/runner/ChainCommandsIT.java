package org.letterworks.system.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import org.junit.jupiter.api.Test;

class ChainCommandsIT extends CommandFixture {
    @Test
    void chainsTakesSeveralListsTogether() throws IOException {
        assertThat(run("chains", file("a.txt", "사과\n자두"), file("b.txt", "과자\n두부\n나무"), "-l", "ko")
                        .succeeded())
                .contains("ko-standard", "5 words, 3 edges, 1 isolated", "4 words, proven", "사과 → 과자 → 자두 → 두부");
    }

    @Test
    void playHintsRefusesAWrongWordAndNamesTheWinner() throws IOException {
        Run game = typing("사과\n?\n나무\n\n자두\n", "play", file("a.txt", "사과\n과자\n자두\n나무"), "-l", "ko");

        assertThat(game.succeeded())
                .hasLineCount(4)
                .containsSubsequence("Bot: 과자", "Try: 자두", "나무", "You win after 3 words.");
    }

    @Test
    void aPositionIsSolvedUnderAPreset() throws IOException {
        Run position = typing(
                "",
                "position",
                file("two.txt", "stone\nnest\nnear\narch\negg"),
                "-l",
                "en",
                "--preset=two-letters",
                "--played=stone");

        assertThat(position.succeeded())
                .containsSubsequence(
                        "the player to move wins", "an overlap of 2", "winning words", "nest", "losing words", "near");
    }

    @Test
    void threePlayUntilTwoGiveUp() throws IOException {
        Run game = typing("cat\n!\n!\n", "play", file("three.txt", "cat\nten\nnet"), "-l", "en", "--players=3");

        assertThat(game.succeeded()).contains("Player 1 wins after 1 word.");
    }
}
