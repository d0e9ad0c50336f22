package org.letterworks.cubes.design;

import java.util.SplittableRandom;
import java.util.function.BooleanSupplier;
import java.util.function.Consumer;
import org.letterworks.cubes.scoring.Scorer;

/**
 * One run of simulated annealing.
 *
 * <p>It picks two cubes, fixes the rest, and tries a few dozen changes to those two before it picks again. The
 * temperature is steered so that a set share of worse changes is accepted, falling over the run; so no constant depends
 * on the size of the list or the scale of its weights. A fault in the required or forbidden words has a price, which
 * rises while the cubes have faults and falls while they have none.
 */
final class Annealing {
    private static final double HOT = 0.02;
    private static final double COLD = 0.0005;
    private static final int STEPS_PER_PAIR = 24;
    private static final int SWAP_PERCENT = 50;
    private static final int REPLACE_PERCENT = 25;
    private static final int TRIES_PER_STEP = 16;
    private static final int[] NO_CUBE = {};

    private final Task task;
    private final Frame frame;
    private final Scorer scorer;
    private final Obligations obligations;
    private final SplittableRandom random;
    private final Layout layout;

    private long score;
    private int faults;
    private Candidate best;
    private double temperature;
    private double faultPrice;
    private long taken;

    Annealing(Task task, Scorer scorer, SplittableRandom random, int[][] start) {
        this.task = task;
        this.scorer = scorer;
        this.random = random;
        frame = task.frame;
        obligations = new Obligations(frame.brief);
        layout = new Layout(frame, start);
        score = scorer.score(layout.shapes());
        faults = obligations.faults(layout.shapes());
        best = new Candidate(start, faults, score);
        temperature = 1 + task.bound / 500.0;
        faultPrice = temperature;
    }

    /** Runs until the steps are used, the goal is reached or it is stopped, and tells of better cubes on the way. */
    Candidate run(long steps, long goal, BooleanSupplier stopped, Consumer<Candidate> improved) {
        int designed = frame.cubeCount - frame.firstDesigned;
        double gain = Math.min(0.05, Math.max(0.002, 100.0 / steps));
        while (designed > 0 && taken < steps && !best.reaches(goal) && !stopped.getAsBoolean()) {
            int one = random.nextInt(designed);
            int other = designed == 1 ? one : (one + 1 + random.nextInt(designed - 1)) % designed;
            double acceptance = HOT * StrictMath.pow(COLD / HOT, taken / (double) steps);
            Candidate before = best;
            visit(
                    frame.firstDesigned + one,
                    frame.firstDesigned + other,
                    Math.min(STEPS_PER_PAIR, steps - taken),
                    acceptance,
                    gain);
            faultPrice =
                    Math.min(4.0 * task.bound + 100, Math.max(temperature, faultPrice * (faults > 0 ? 1.02 : 0.99)));
            if (best.beats(before)) {
                improved.accept(best);
            }
        }
        return best;
    }

    long stepsTaken() {
        return taken;
    }

    private void visit(int one, int other, long steps, double acceptance, double gain) {
        int[][] shapes = layout.shapes();
        scorer.fixAllBut(shapes, one, other);
        for (int step = 0; step < steps; step++) {
            taken++;
            if (!change(one, other)) {
                continue;
            }
            int newFaults = obligations.faults(shapes);
            long newScore = scorer.scoreWith(shapes[one], one == other ? NO_CUBE : shapes[other]);
            if (best.isBeatenBy(newFaults, newScore)) {
                best = new Candidate(layout.snapshot(), newFaults, newScore);
            }
            double loss = score - newScore + faultPrice * (newFaults - faults);
            if (loss <= 0 || tolerates(loss, acceptance, gain)) {
                layout.keep();
                score = newScore;
                faults = newFaults;
            } else {
                layout.undo();
            }
        }
    }

    private boolean tolerates(double loss, double acceptance, double gain) {
        boolean accepted = loss < 20 * temperature && random.nextDouble() < StrictMath.exp(-loss / temperature);
        temperature *= 1 + gain * (accepted ? acceptance - 1 : acceptance);
        return accepted;
    }

    /** Swaps two faces, replaces one, or moves one over a face of the other cube and puts a new one in its place. */
    private boolean change(int one, int other) {
        for (int tries = 0; tries < TRIES_PER_STEP; tries++) {
            int from = random.nextBoolean() ? one : other;
            int to = one + other - from;
            if (frame.slots(from) == 0) {
                return false;
            }
            int slot = random.nextInt(frame.slots(from));
            int target = random.nextInt(frame.slots(to));
            int kind = random.nextInt(100);
            boolean changed;
            if (kind < SWAP_PERCENT) {
                changed = layout.swap(from, slot, to, target);
            } else if (kind < SWAP_PERCENT + REPLACE_PERCENT) {
                int face = task.draw.next(random);
                changed = layout.change(from, slot, face, from, slot, face);
            } else {
                changed = layout.change(from, slot, task.draw.next(random), to, target, layout.face(from, slot));
            }
            if (changed) {
                return true;
            }
        }
        return false;
    }
}
