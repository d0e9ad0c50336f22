package org.letterworks.service.events;

/** How many of some words a set of cubes spells. */
public record Coverage(int covered, int total, double percent) {
    /** The percent has two decimals, and is 100 only when every word is covered. */
    public static Coverage of(int covered, int total) {
        double percent = total == 0 ? 0 : Math.round(10_000.0 * covered / total) / 100.0;
        return new Coverage(covered, total, covered < total ? Math.min(percent, 99.99) : percent);
    }
}
