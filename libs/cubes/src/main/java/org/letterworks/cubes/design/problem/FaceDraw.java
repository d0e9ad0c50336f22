package org.letterworks.cubes.design.problem;

import java.util.Arrays;
import java.util.Comparator;
import java.util.List;
import java.util.SplittableRandom;
import java.util.function.IntToDoubleFunction;
import java.util.stream.IntStream;
import org.letterworks.cubes.design.constraints.CompiledRules;
import org.letterworks.cubes.scoring.Demand;
import org.letterworks.cubes.scoring.Demands;

/** Draws faces at random, those that the words need most the most often, and every usable face now and then. */
public final class FaceDraw {
    private static final int TICKETS = 512;
    /** Where some letters do harm, so many of the safest each get so many times the chance of another. */
    private static final int SAFE_FACES = 7;

    private static final int SAFE_TICKETS = 6;

    private final double[] shares;
    private final int[] tickets;
    private final double vowelShare;

    FaceDraw(CompiledRules rules, Demands demands) {
        double[] needs = new double[rules.faces().count()];
        demands.forEach((demand, weight) -> count(needs, demand, (double) weight));
        // Required words may be all that needs a letter, so together they get a fifth of the say.
        double say = Math.max(1, demands.total())
                / 4.0
                / Math.max(1, rules.required().size());
        rules.required().forEach(word -> count(needs, word.demand(), say));
        double sum = Math.max(1, Arrays.stream(needs).sum());
        shares = IntStream.range(0, needs.length)
                .mapToDouble(face -> needs[rules.faces().shape(face)] / sum)
                .toArray();
        tickets = Arrays.stream(rules.usable())
                .flatMap(face -> IntStream.generate(() -> face).limit(2 + Math.round(TICKETS * shares[face])))
                .toArray();
        vowelShare = Arrays.stream(tickets).filter(rules.faces()::isVowel).count() / (double) tickets.length;
    }

    private FaceDraw(FaceDraw other, int[] tickets) {
        shares = other.shares;
        vowelShare = other.vowelShare;
        this.tickets = tickets;
    }

    /** Draws the faces of least risk most often. Their shares stay as they are. */
    public FaceDraw shunning(IntToDoubleFunction risk) {
        List<Integer> safestFirst = Arrays.stream(tickets)
                .distinct()
                .boxed()
                .sorted(Comparator.comparingDouble(risk::applyAsDouble))
                .toList();
        return new FaceDraw(
                this,
                IntStream.range(0, safestFirst.size())
                        .flatMap(rank -> IntStream.generate(() -> safestFirst.get(rank))
                                .limit(rank < SAFE_FACES ? SAFE_TICKETS : 1))
                        .toArray());
    }

    public int next(SplittableRandom random) {
        return tickets[random.nextInt(tickets.length)];
    }

    /** How much of the words' need is for the shape of this face. */
    public double share(int face) {
        return shares[face];
    }

    public double vowelShare() {
        return vowelShare;
    }

    private static void count(double[] needs, Demand demand, double weight) {
        for (int[] reading : demand.readings()) {
            for (int shape : reading) {
                needs[shape] += weight / demand.readings().length;
            }
        }
    }
}
