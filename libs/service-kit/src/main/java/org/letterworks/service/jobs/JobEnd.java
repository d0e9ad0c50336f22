package org.letterworks.service.jobs;

import org.jspecify.annotations.Nullable;
import org.letterworks.service.events.Outcome;

/**
 * How a job ended.
 *
 * @param jobId null for a skipped step, which leaves no job
 * @param reason why it failed or was skipped
 */
public record JobEnd<Q, R>(
        @Nullable String jobId,
        @Nullable String step,
        Outcome status,
        @Nullable String reason,
        Q request,
        @Nullable R result) {}
