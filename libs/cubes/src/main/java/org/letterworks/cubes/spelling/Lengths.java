package org.letterworks.cubes.spelling;

import org.jspecify.annotations.Nullable;

/** The lengths of the words that count, in letters. Null means no limit. */
public record Lengths(@Nullable Integer min, @Nullable Integer max) {
    public Lengths {
        if ((min != null && min < 1) || (max != null && max < 1)) {
            throw new CubeException("minLength and maxLength count letters. Give 1 or more, or leave them out.");
        }
        if (min != null && max != null && min > max) {
            throw new CubeException(
                    "minLength is %d, which is over the maxLength of %d. Swap them.".formatted(min, max));
        }
    }

    public boolean include(int length) {
        return (min == null || length >= min) && (max == null || length <= max);
    }

    @Override
    public String toString() {
        if (min == null) {
            return max == null ? "any length" : "up to " + max + " letters";
        }
        return max == null
                ? min + " letters or more"
                : min.equals(max) ? min + " letters" : min + " to " + max + " letters";
    }
}
