package org.letterworks.service.jobs;

import java.time.Duration;

/** Thrown by a job that waits for something. It gives up its worker, and runs again when woken or after a while. */
public final class NotYet extends RuntimeException {
    private static final long serialVersionUID = 1L;

    private final Duration longestWait;

    /** @param note what it waits for, as callers will read it */
    public NotYet(String note, Duration longestWait) {
        super(note, null, false, false);
        this.longestWait = longestWait;
    }

    Duration longestWait() {
        return longestWait;
    }
}
