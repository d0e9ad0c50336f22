package org.letterworks.cubes.design;

/** What a method found, why it stopped, how many changes it scored, and whether the solver ruled out better. */
record Outcome(Candidate best, Design.Ending ending, long steps, boolean unbeatable) {
    Outcome(Candidate best, Design.Ending ending, long steps) {
        this(best, ending, steps, false);
    }

    /** This work and later work on the same task, together. */
    Outcome then(Outcome later) {
        return new Outcome(later.best.beats(best) ? later.best : best, later.ending, steps + later.steps);
    }
}
