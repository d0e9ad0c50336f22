package org.letterworks.cubes.design;

/** How large a set to design. */
public sealed interface Size {
    /** Exactly this many cubes, owned ones included. */
    record Cubes(int count) implements Size {}

    /** The fewest cubes that cover this share of the words, or of their weight. */
    record Target(double percent) implements Size {}
}
