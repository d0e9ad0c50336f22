package org.letterworks.chains.counting;

/** Abandons a count that cannot be finished. */
final class OverBudget extends Exception {
    private static final long serialVersionUID = 1;

    final GameCount.Limit limit;

    OverBudget(GameCount.Limit limit) {
        super(limit.name(), null, false, false);
        this.limit = limit;
    }
}
