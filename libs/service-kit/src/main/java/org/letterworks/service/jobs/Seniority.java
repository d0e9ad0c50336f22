package org.letterworks.service.jobs;

import java.time.Duration;

/**
 * The longer a job has run, the lower the priority of its threads, so that requests and short jobs get the cores first.
 * With the cores to itself it loses nothing. On Linux this needs the JVM flags that {@code up} and the images give.
 */
final class Seniority {
    private static final Duration SHORT = Duration.ofSeconds(3);
    private static final Duration LONG = Duration.ofSeconds(15);

    private Seniority() {}

    static int priorityAt(Duration age) {
        if (age.compareTo(SHORT) < 0) {
            return Thread.NORM_PRIORITY;
        }
        return age.compareTo(LONG) < 0 ? Thread.MIN_PRIORITY + 1 : Thread.MIN_PRIORITY;
    }
}
