package org.letterworks.chains.play;

import java.math.BigInteger;
import java.util.HashMap;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.IntPredicate;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.letterworks.chains.Budget;
import org.letterworks.chains.graph.ChainGraph;
import org.letterworks.chains.outcomes.Outcome;

/** The lengths of a number of seeded games. These are estimates, good to about twice the standard error. */
public record Simulation(int games, Lengths lengths) {
    /** Random games are cheap: so many are played whatever the budget says, so that there is an error to state. */
    private static final int FEWEST_RANDOM_GAMES = 10;

    /** Draws evenly from the words that may be played. */
    public static final Bot CHANCE =
            (position, random) -> new Bot.Move(position.unusedWord(position.randomMove(random)), Outcome.UNKNOWN);

    /** Plays the word whose arc has the highest score. */
    public static Bot following(IntToDoubleFunction score) {
        return (position, random) -> new Choice(position).highest(score).any(random, Outcome.UNKNOWN);
    }

    /** Games that start, as counted games do, on any word that is not isolated, and go on at random. */
    public static Simulation randomPlay(ChainGraph graph, int games, long seed, Budget budget) {
        return run(graph, arc -> !graph.isolated(arc), CHANCE, games, seed, budget);
    }

    /** Games between the bot and a partner who opens on any word that has a reply, and goes on at random. */
    public static Simulation withRandomPartner(ChainGraph graph, Bot bot, int games, long seed, Budget budget) {
        return run(graph, arc -> graph.successors(arc) > 0, bot, games, seed, budget);
    }

    /** The standard error of the mean length. */
    public double standardError() {
        return games < 2 ? 0 : lengths.sd() / Math.sqrt(games - 1.0);
    }

    private static Simulation run(ChainGraph graph, IntPredicate opens, Bot bot, int games, long seed, Budget budget) {
        int[] openings = IntStream.range(0, graph.wordCount())
                .filter(word -> opens.test(graph.arcOf(word)))
                .toArray();
        SplittableRandom random = new SplittableRandom(seed);
        Position position = new Position(graph);
        Map<Integer, BigInteger> byLength = new HashMap<>();
        int played = 0;
        while (openings.length > 0 && played < games) {
            boolean owed = bot.equals(CHANCE) && played < FEWEST_RANDOM_GAMES;
            if (!owed && budget.spent()) {
                break;
            }
            position.play(openings[random.nextInt(openings.length)]);
            while (!position.isOver() && (owed || position.length() % 32 != 0 || !budget.spent())) {
                Bot player = position.length() % 2 == 1 ? bot : CHANCE;
                position.play(player.choose(position, random).word());
            }
            if (position.isOver()) {
                byLength.merge(position.length(), BigInteger.ONE, BigInteger::add);
                played++;
            }
            while (position.length() > 0) {
                position.takeBack();
            }
        }
        return new Simulation(played, Lengths.of(byLength));
    }
}
