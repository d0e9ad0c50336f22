package org.letterworks.cubes.spelling;

/** Cubes, words or constraints that cannot be used. */
public final class CubeException extends RuntimeException {
    private static final long serialVersionUID = 1L;
    private static final int KEPT_AT_EACH_END = 250;

    private final String reason;

    public CubeException(String reason) {
        super(reason);
        this.reason = reason;
    }

    /** The cause and the remedy, for the user. It quotes their text, so the middle of a very long one is left out. */
    public String reason() {
        if (reason.codePointCount(0, reason.length()) <= 2 * KEPT_AT_EACH_END) {
            return reason;
        }
        return reason.substring(0, reason.offsetByCodePoints(0, KEPT_AT_EACH_END)) + "…"
                + reason.substring(reason.offsetByCodePoints(reason.length(), -KEPT_AT_EACH_END));
    }
}
