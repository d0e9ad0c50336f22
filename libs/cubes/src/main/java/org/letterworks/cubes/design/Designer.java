package org.letterworks.cubes.design;

import org.letterworks.cubes.scoring.Demands;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.Vocabulary;

/** Designs cubes for a vocabulary. Making one checks the request; {@link #design} does the work. */
public final class Designer {
    private final Vocabulary words;
    private final Brief brief;
    private final Method method;
    private final Size size;

    private Designer(Vocabulary words, Size size, Method method, Constraints constraints) {
        this.words = words;
        this.size = size;
        this.method = method;
        brief = new Brief(words.language(), constraints);
        if (method != Method.SEARCH && !constraints.equals(constraints.asInPaper())) {
            throw new CubeException(
                    "The method %s follows the paper's rules, and of the constraints takes only turnable letters and weights. Use the method search."
                            .formatted(method.id()));
        }
        if (size instanceof Size.Cubes cubes) {
            Clashes.check(brief, cubes.count());
        } else if (size instanceof Size.Target target) {
            if (!(target.percent() > 0 && target.percent() <= 100)) {
                throw new CubeException(
                        "targetPercent is %s. Give more than 0 and at most 100.".formatted(target.percent()));
            }
            FewestCubes.firstPossible(brief, Demands.of(brief.faces, words), target.percent());
        }
    }

    /** Throws {@link CubeException}, which names the clash, if the request plainly cannot be met. */
    public static Designer of(Vocabulary words, Size size, Method method, Constraints constraints) {
        return new Designer(words, size, method, constraints);
    }

    /** An upper estimate of the heap that a design for so many words takes, its vocabulary included. */
    public static long estimatedBytes(int words) {
        return (16L << 20) + 200L * words + Vocabulary.estimatedBytes(words);
    }

    /** The best cubes found. They keep every rule for faces, but see {@link Design#unmet} before using them. */
    public Design design(Effort effort, Observer observer) {
        Watch watch = new Watch(effort.time(), observer);
        Workshop shop = new Workshop(words, brief, method, effort);
        if (size instanceof Size.Target target) {
            return new FewestCubes(shop, target.percent(), observer).run(watch);
        }
        Task task = new Task(new Frame(brief, ((Size.Cubes) size).count()), shop.demands);
        Outcome outcome = shop.perfect(task, Candidate.NONE, effort.steps(), watch, best -> {
            if (best.faults() == 0) {
                observer.improved(() -> shop.interim(task, best));
            }
        });
        return shop.describe(task, outcome);
    }
}
