package org.letterworks.cubes.design;

import java.util.List;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.letterworks.cubes.design.budget.Effort;
import org.letterworks.cubes.design.budget.Stopwatch;
import org.letterworks.cubes.design.budget.TimeBudget;
import org.letterworks.cubes.design.constraints.Clashes;
import org.letterworks.cubes.design.constraints.CompiledRules;
import org.letterworks.cubes.design.constraints.Constraints;
import org.letterworks.cubes.design.constraints.SlotPlan;
import org.letterworks.cubes.design.problem.Candidate;
import org.letterworks.cubes.design.problem.DesignProblem;
import org.letterworks.cubes.design.problem.Finding;
import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.scoring.Multisets;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.CubeSet;
import org.letterworks.cubes.spelling.Vocabulary;
import org.letterworks.messages.CubeMessage.ColoursNeedCount;
import org.letterworks.messages.CubeMessage.PaperMethodConstrained;
import org.letterworks.messages.CubeMessage.StartCubesUnfit;
import org.letterworks.messages.CubeMessage.TargetOutOfRange;

/** Designs cubes for a vocabulary. Making one checks the request; {@link #design} does the work. */
public final class Designer {
    private final Vocabulary words;
    private final CompiledRules rules;
    private final Method method;
    private final Size size;

    private Designer(Vocabulary words, Size size, Method method, Constraints constraints) {
        this.words = words;
        this.size = size;
        this.method = method;
        rules = new CompiledRules(words.language(), constraints);

        if (method != Method.SEARCH && !constraints.equals(constraints.asInPaper())) {
            throw new CubeException("method", new PaperMethodConstrained(method.id()));
        }
        if (constraints.coloured() && !(size instanceof Size.Cubes)) {
            throw new CubeException("objective", new ColoursNeedCount());
        }
        if (size instanceof Size.Cubes cubes) {
            Clashes.check(rules, cubes.count());
        } else if (size instanceof Size.From from) {
            start(from);
        } else if (size instanceof Size.Target target && !(target.percent() > 0 && target.percent() <= 100)) {
            throw new CubeException("targetPercent", new TargetOutOfRange(target.percent()));
        }
    }

    /** Throws {@link CubeException}, which names the clash, if the request plainly cannot be met. */
    public static Designer of(Vocabulary words, Size size, Method method, Constraints constraints) {
        return new Designer(words, size, method, constraints);
    }

    /** Throws {@link CubeException} if no set can reach the target. That costs a pass over the words, so {@link #of} leaves it out. */
    public void checkTarget() {
        if (size instanceof Size.Target || size instanceof Size.EveryWord) {
            target(Demands.of(rules.faces(), words)).possiblePlans();
        }
    }

    /** The heap that faces of several letters and colours add to {@link #estimatedBytes}. */
    public long extraBytes() {
        return Demands.readingBytes(rules.faces(), words.size())
                + (rules.constraints().coloured()
                        ? Multisets.estimatedBytes(rules.faces().count(), words.size())
                        : 0);
    }

    /**
     * An estimate of the heap that a design for so many words takes, its vocabulary included. Long words take a little
     * more. The longest list that can be imported must stay within what a service has by default.
     */
    public static long estimatedBytes(int words) {
        return (16L << 20) + 200L * words + Vocabulary.estimatedBytes(words);
    }

    /** The best cubes found. They keep every rule for faces, but see {@link Design#unmet} before using them. */
    public Design design(Effort effort, Observer observer) {
        return design(effort, observer, Stopwatch.start());
    }

    /** The same, with the time that the stopwatch already shows counted against the effort's. */
    public Design design(Effort effort, Observer observer, Stopwatch stopwatch) {
        TimeBudget time = new TimeBudget(effort.time(), stopwatch, observer);
        MethodRunner runner = new MethodRunner(words, rules, method, effort, time);
        if (size instanceof Size.Cubes cubes) {
            DesignProblem problem = new DesignProblem(new SlotPlan(rules, cubes.count()), runner.demands);
            return improve(runner, problem, Candidate.NONE, observer, time);
        }
        if (size instanceof Size.From from) {
            DesignProblem problem =
                    new DesignProblem(new SlotPlan(rules, from.start().size()), runner.demands);
            return improve(runner, problem, problem.rate(start(from)), observer, time);
        }
        return new FewestCubes(runner, target(runner.demands), size instanceof Size.EveryWord, observer).run(time);
    }

    private static Design improve(
            MethodRunner runner, DesignProblem problem, Candidate known, Observer observer, TimeBudget time) {
        Finding finding = runner.finish(problem, known, runner.effort.steps(), time, best -> {
            if (best.faults() == 0) {
                observer.improved(() -> runner.interim(problem, best));
            }
        });
        return runner.describe(problem, finding);
    }

    private CoverageTarget target(Demands demands) {
        return size instanceof Size.Target target
                ? CoverageTarget.of(rules, demands, target.percent())
                : CoverageTarget.everyWord(rules, demands);
    }

    /** The cubes to start from in face numbers. They may get a required or forbidden word wrong, but no rule for faces. */
    private int[][] start(Size.From from) {
        SlotPlan plan = Clashes.check(rules, from.start().size());
        Set<String> known = IntStream.range(0, rules.faces().count())
                .mapToObj(rules.faces()::text)
                .collect(Collectors.toSet());
        List<List<String>> given = from.start().lists();
        if (method == Method.SEARCH
                && from.start().faces().filter(CubeSet::spells).allMatch(known::contains)
                && given.subList(0, plan.firstDesigned())
                        .equals(rules.ownedCubes().lists())) {
            int[][] cubes = given.stream().map(rules.faces()::numbers).toArray(int[][]::new);
            if (plan.admits(cubes)) {
                return cubes;
            }
        }
        throw new CubeException("startCubes", new StartCubesUnfit());
    }
}
