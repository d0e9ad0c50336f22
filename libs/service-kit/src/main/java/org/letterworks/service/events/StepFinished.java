package org.letterworks.service.events;

import org.jspecify.annotations.Nullable;

/** The end of a job, which may be a step of its dataset's pipeline. */
public interface StepFinished extends DatasetEvent {
    /** Null where the step was skipped. */
    @Nullable
    String jobId();

    /** The step's name in {@link Pipeline}, or null for a job that a caller asked for. */
    @Nullable
    String step();

    Outcome status();

    /** Why it failed or was skipped. */
    @Nullable
    String reason();
}
