package org.letterworks.chains;

import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;

/** Threads that work through rounds of tasks. What a round wrote is visible to the caller and to the next round. */
public final class Crew implements AutoCloseable {
    private final ExecutorService pool;

    public Crew(int threads) {
        pool = Executors.newFixedThreadPool(threads);
    }

    /** Starts the tasks in order, each at the caller's priority, until the budget is spent, and waits for those that it started. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the share of the cores depends on it.
    public void run(List<Runnable> tasks, Budget budget) {
        Thread caller = Thread.currentThread();
        CompletableFuture.allOf(tasks.stream()
                        .map(task -> CompletableFuture.runAsync(
                                () -> {
                                    if (!budget.spent()) {
                                        Thread.currentThread().setPriority(caller.getPriority());
                                        task.run();
                                    }
                                },
                                pool))
                        .toArray(CompletableFuture<?>[]::new))
                .join();
    }

    @Override
    public void close() {
        pool.shutdownNow();
    }
}
