package org.letterworks.cubes.design;

/** What a method found, why it stopped, and how many changes it scored. */
record Outcome(Candidate best, Design.Ending ending, long steps) {}
