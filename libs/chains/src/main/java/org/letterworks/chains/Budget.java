package org.letterworks.chains;

import java.time.Duration;
import java.util.function.BooleanSupplier;

/** The time that a computation may take by the clock, and a way to stop it sooner. Safe to share among threads. */
public final class Budget {
    private final long deadline;
    private final BooleanSupplier cancelled;

    private Budget(long nanos, BooleanSupplier cancelled) {
        this.deadline = System.nanoTime() + nanos;
        this.cancelled = cancelled;
    }

    public static Budget of(Duration time) {
        return of(time, () -> false);
    }

    public static Budget of(Duration time, BooleanSupplier cancelled) {
        return new Budget(time.toNanos(), cancelled);
    }

    public static Budget unlimited() {
        return of(Duration.ofDays(365));
    }

    public boolean spent() {
        return System.nanoTime() - deadline >= 0 || cancelled.getAsBoolean();
    }

    public Duration remaining() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    /** A budget for a fraction of the time that is left. What it does not use stays with this one. */
    public Budget share(double fraction) {
        return new Budget((long) (remaining().toNanos() * fraction), cancelled);
    }
}
