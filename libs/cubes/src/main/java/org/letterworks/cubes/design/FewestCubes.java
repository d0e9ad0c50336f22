package org.letterworks.cubes.design;

import java.math.BigDecimal;
import java.math.RoundingMode;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.spelling.Coverage;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.Faces;

/**
 * Finds the smallest set that reaches a share of the words.
 *
 * <p>It climbs from the first count that no bound rules out, with a quick search at each, until one reaches the target.
 * Then it tries hard at one cube fewer, and steps down for as long as that works. What time is left improves the winner.
 * More cubes are not always better (they can spell a forbidden word), so each smaller count needs a proof of its own.
 */
final class FewestCubes {
    private static final long QUICK_STEPS = 60_000;
    /** Where the solver can help, it gets most of the time. */
    private static final long SHORT_LIST_STEPS = 750_000;

    private final Workshop shop;
    private final Observer observer;
    private final long goal;
    /** The counts that nothing has ruled out. */
    private final NavigableSet<Integer> open = new TreeSet<>();

    private final NavigableMap<Integer, Candidate> found = new TreeMap<>();
    private final Map<Integer, Design> described = new TreeMap<>();
    private long steps;

    FewestCubes(Workshop shop, double percent, Observer observer) {
        this.shop = shop;
        this.observer = observer;
        goal = goal(shop.demands, percent);
        int first = firstPossible(shop.brief, shop.demands, percent);
        IntStream.rangeClosed(first, Faces.MAX_CUBES)
                .filter(count -> !clashes(shop.brief, count))
                .forEach(open::add);
    }

    /** The least count that the bounds allow. Throws {@link CubeException} if they allow none. */
    static int firstPossible(Brief brief, Demands demands, double percent) {
        Demands allowed = demands.select(demand -> !brief.forbids(demand));
        long goal = goal(demands, percent);
        long most = -1;
        for (int count = 1; count <= Faces.MAX_CUBES; count++) {
            if (!clashes(brief, count)) {
                most = Math.max(most, allowed.total(new Frame(brief, count)::mayMeet));
                if (most >= goal) {
                    return count;
                }
            }
        }
        if (most < 0) {
            Clashes.check(brief, Faces.MAX_CUBES);
        }
        throw new CubeException(
                "No set can cover more than %s%%: the other words are too long, or would spell a forbidden word. Lower targetPercent, or set maxLength."
                        .formatted(Coverage.percent((double) most, (double) demands.total())));
    }

    Design run(Watch watch) {
        climb(watch);
        if (shop.method == Method.SEARCH && reaches(winner())) {
            descend(watch);
        }
        int count = winner();
        Task task = task(count);
        Candidate known = Objects.requireNonNull(found.get(count));
        Outcome best = shop.perfect(task, known, allowance(Effort.UNLIMITED), watch, candidate -> {});
        note(task, best.best());
        return shop.describe(task, best).with(summary(count), steps + best.steps());
    }

    private void climb(Watch watch) {
        for (int count : List.copyOf(open)) {
            Task task = task(count);
            Watch time = shop.method == Method.SEARCH ? watch.share(0.125) : watch;
            if (tries(task, allowance(QUICK_STEPS), time) || watch.isOver()) {
                return;
            }
        }
    }

    private void descend(Watch watch) {
        for (Integer count = open.lower(winner()); count != null && !watch.isOver(); count = open.lower(count)) {
            Task task = task(count);
            boolean provable = Prover.suits(task);
            // Below a count that failed, only a proof is still of use.
            boolean hopeful = Objects.equals(open.higher(count), winner());
            if (hopeful
                    && tries(
                            task,
                            allowance(provable ? SHORT_LIST_STEPS : Effort.UNLIMITED),
                            watch.share(provable ? 0.2 : 0.5))) {
                continue;
            }
            double work = shop.effort.steps() == Effort.UNLIMITED ? Double.MAX_VALUE : 10;
            Prover.Verdict verdict = Prover.decide(task, goal, work, watch.share(0.8));
            if (verdict instanceof Prover.Found better) {
                note(task, better.cubes());
            } else if (verdict instanceof Prover.Impossible) {
                open.remove(count);
            } else {
                return;
            }
        }
    }

    /** Whether the goal is reached at this count, after one more try. */
    private boolean tries(Task task, long allowed, Watch watch) {
        Outcome outcome = shop.attempt(task, goal, allowed, watch, candidate -> {});
        steps += outcome.steps();
        note(task, outcome.best());
        return reaches(task.frame.cubeCount);
    }

    private void note(Task task, Candidate candidate) {
        int count = task.frame.cubeCount;
        Candidate before = found.get(count);
        if (before == null || candidate.beats(before)) {
            found.put(count, candidate);
            described.put(count, shop.interim(task, candidate));
            int winner = winner();
            Design best = Objects.requireNonNull(described.get(winner));
            if (best.unmet().isEmpty()) {
                observer.improved(() -> best.with(summary(winner), steps));
            }
        }
    }

    /** The least count that reaches the goal, or else the one that comes closest. */
    private int winner() {
        Map.Entry<Integer, Candidate> best = found.firstEntry();
        for (Map.Entry<Integer, Candidate> entry : found.entrySet()) {
            if (!best.getValue().reaches(goal) && entry.getValue().beats(best.getValue())) {
                best = entry;
            }
        }
        return best.getKey();
    }

    private Design.Fewest summary(int winner) {
        List<Design.Attempt> tried = described.entrySet().stream()
                .map(entry -> new Design.Attempt(
                        entry.getKey(),
                        entry.getValue().evaluation(),
                        reaches(entry.getKey()),
                        !open.contains(entry.getKey())))
                .toList();
        return new Design.Fewest(reaches(winner), reaches(winner) && open.lower(winner) == null, tried);
    }

    private boolean reaches(int count) {
        return Objects.requireNonNull(found.get(count)).reaches(goal);
    }

    /** No search takes more than half of the steps that are left, so that later ones get some. */
    private long allowance(long most) {
        long limit = shop.effort.steps();
        return limit == Effort.UNLIMITED ? most : Math.min(most, Math.max(0, limit - steps) / 2);
    }

    private Task task(int count) {
        return new Task(new Frame(shop.brief, count), shop.demands);
    }

    private static boolean clashes(Brief brief, int count) {
        try {
            Clashes.check(brief, count);
            return false;
        } catch (CubeException clash) {
            return true;
        }
    }

    private static long goal(Demands demands, double percent) {
        return BigDecimal.valueOf(percent)
                .multiply(BigDecimal.valueOf(demands.total()))
                .divide(BigDecimal.valueOf(100), 0, RoundingMode.CEILING)
                .longValueExact();
    }
}
