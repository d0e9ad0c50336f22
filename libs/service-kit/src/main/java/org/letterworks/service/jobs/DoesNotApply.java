package org.letterworks.service.jobs;

/** Thrown by a job that has nothing to work on. A pipeline step is then skipped, and any other job fails. */
public final class DoesNotApply extends RuntimeException {
    private static final long serialVersionUID = 1L;

    public DoesNotApply(String reason) {
        super(reason, null, false, false);
    }
}
