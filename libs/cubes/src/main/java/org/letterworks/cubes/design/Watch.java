package org.letterworks.cubes.design;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.FutureTask;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;

/** The time that a design has, or a share of it, and the line to whoever follows it. Other threads may only read its clock. */
final class Watch {
    private static final long TICK_MILLIS = 50;

    private final Observer observer;
    private final long start;
    private final long whole;
    private final long deadline;

    Watch(Duration time, Observer observer) {
        this.observer = observer;
        start = System.nanoTime();
        whole = time.toNanos();
        deadline = start + whole;
    }

    private Watch(Watch parent, long deadline) {
        observer = parent.observer;
        start = parent.start;
        whole = parent.whole;
        this.deadline = deadline;
    }

    /** A watch that runs out after a share of the time that is left. */
    Watch share(double share) {
        return new Watch(this, System.nanoTime() + (long) (share * nanosLeft()));
    }

    long nanosLeft() {
        return Math.max(0, deadline - System.nanoTime());
    }

    boolean isOver() {
        return nanosLeft() == 0 || isCancelled();
    }

    /** Why work that this watch cut short has ended. */
    Design.Ending ending() {
        return isCancelled() ? Design.Ending.CANCELLED : Design.Ending.OUT_OF_TIME;
    }

    void report(double shareOfSteps) {
        observer.progressed(Math.min(1, Math.max(shareOfSteps, (System.nanoTime() - start) / (double) whole)));
    }

    /**
     * Runs work on threads of its own until they all end, and ticks meanwhile. {@code stop} must make the work end
     * soon; it is called once the watch is over, and on any failure.
     */
    void run(int threads, Runnable work, Runnable tick, Runnable stop) {
        List<FutureTask<?>> workers = new ArrayList<>();
        try {
            for (int index = 0; index < threads; index++) {
                FutureTask<?> worker = new FutureTask<>(work, true);
                Thread thread = new Thread(worker, "cube-design-" + index);
                thread.setDaemon(true);
                thread.start();
                workers.add(worker);
            }
            for (FutureTask<?> worker : workers) {
                while (!endsWithinTick(worker)) {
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

    private boolean isCancelled() {
        return observer.isCancelled() || Thread.currentThread().isInterrupted();
    }

    private boolean endsWithinTick(FutureTask<?> worker) {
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
