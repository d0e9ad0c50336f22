package org.letterworks.cubes.design.budget;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.Future;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The time that a design has, or a share of it, and the line to whoever follows it. Other threads may only read its clock. */
public final class TimeBudget {
    private static final long TICK_MILLIS = 50;

    private final Supervisor supervisor;
    private final Stopwatch stopwatch;
    private final long whole;
    private final long deadline;

    public TimeBudget(Duration allowed, Stopwatch stopwatch, Supervisor supervisor) {
        this.supervisor = supervisor;
        this.stopwatch = stopwatch;
        whole = allowed.toNanos();
        deadline = whole;
    }

    private TimeBudget(TimeBudget parent, long deadline) {
        supervisor = parent.supervisor;
        stopwatch = parent.stopwatch;
        whole = parent.whole;
        this.deadline = deadline;
    }

    /** A budget that runs out after a share of the time that is left. */
    public TimeBudget share(double share) {
        return share == 1 ? this : new TimeBudget(this, stopwatch.nanos() + (long) (share * nanosLeft()));
    }

    public long nanosLeft() {
        return Math.max(0, deadline - stopwatch.nanos());
    }

    public boolean isOver() {
        return nanosLeft() == 0 || isCancelled();
    }

    /** Why work that this budget cut short has ended. */
    public Ending ending() {
        return isCancelled() ? Ending.CANCELLED : Ending.OUT_OF_TIME;
    }

    public void report(double shareOfSteps) {
        supervisor.progressed(Math.min(1, Math.max(shareOfSteps, stopwatch.nanos() / (double) whole)));
    }

    /**
     * Runs work on threads of its own until they all end, and ticks meanwhile. {@code stop} must make the work end
     * soon; it is called once the budget is over, and on any failure. They follow the caller's priority.
     */
    @SuppressWarnings("ThreadPriorityCheck") // Only the share of the cores depends on it.
    public void run(int threads, Runnable work, Runnable tick, Runnable stop) {
        List<FutureTask<?>> workers = new ArrayList<>();
        List<Thread> started = new ArrayList<>();
        try {
            for (int index = 0; index < threads; index++) {
                FutureTask<?> worker = new FutureTask<>(work, true);
                Thread thread = new Thread(worker, "cube-design-" + index);
                thread.setDaemon(true);
                thread.start();
                started.add(thread);
                workers.add(worker);
            }
            for (FutureTask<?> worker : workers) {
                while (!endsWithinTick(worker)) {
                    started.forEach(
                            thread -> thread.setPriority(Thread.currentThread().getPriority()));
                    if (isOver()) {
                        stop.run();
                    } else {
                        tick.run();
                    }
                }
            }
        } finally {
            stop.run();
        }
    }

    /** Waits for work that cannot be stopped, but only while the budget lasts. True if it has ended. */
    public boolean outlasts(Future<?> work) {
        while (!endsWithinTick(work)) {
            if (isOver()) {
                return false;
            }
            report(0);
        }
        return true;
    }

    private boolean isCancelled() {
        return supervisor.isCancelled() || Thread.currentThread().isInterrupted();
    }

    private boolean endsWithinTick(Future<?> worker) {
        // An interrupt counts as a cancellation, and the workers are still waited for, so it is put back afterwards.
        boolean interrupted = Thread.interrupted();
        try {
            worker.get(Math.max(1, Math.min(TICK_MILLIS, nanosLeft() / 1_000_000)), TimeUnit.MILLISECONDS);
            return true;
        } catch (TimeoutException stillRunning) {
            return false;
        } catch (InterruptedException interrupt) {
            interrupted = true;
            return false;
        } catch (ExecutionException failure) {
            throw new IllegalStateException("A design thread failed", failure.getCause());
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }
}
