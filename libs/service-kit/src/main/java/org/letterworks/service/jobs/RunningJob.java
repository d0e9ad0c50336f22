package org.letterworks.service.jobs;

import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.storage.StoredJson;

/** One worker's claim on a job, and what the job has reported so far. */
final class RunningJob<Q, R> implements JobContext<R> {
    record Report(
            double progress,
            @Nullable String note,
            @Nullable Object best) {}

    final String lease;
    final List<String> datasetIds;
    final String tenantId;
    final boolean background;
    final long memoryBytes;
    final @Nullable String traceParent;
    final JobHandler<Q, R> handler;
    final Map<String, byte[]> attachments = new ConcurrentHashMap<>();

    private final String id;
    private final String request;
    private final @Nullable String step;
    private final int threads;
    private final long startNanos = System.nanoTime();
    private volatile @Nullable Thread worker;
    private volatile double progress;
    private volatile @Nullable String note;
    private volatile @Nullable R best;
    private volatile boolean stopRequested;

    RunningJob(StoredJob job, String lease, JobHandler<Q, R> handler, int threads) {
        this.id = job.id;
        this.request = job.request;
        this.step = job.step;
        this.datasetIds = job.datasets();
        this.tenantId = job.tenantId;
        this.background = job.background;
        this.memoryBytes = job.memoryBytes;
        this.traceParent = job.traceParent;
        this.lease = lease;
        this.handler = handler;
        this.threads = threads;
    }

    void run() {
        worker = Thread.currentThread();
        bestSoFar(handler.run(StoredJson.read(request, handler.kind().requestType()), this));
    }

    Report report() {
        return new Report(progress, note, best);
    }

    Duration age() {
        return Duration.ofNanos(System.nanoTime() - startNanos);
    }

    /** The engines' own threads follow the priority of the one that started them. */
    @SuppressWarnings("ThreadPriorityCheck") // Only the share of the cores depends on it.
    void giveWay() {
        Optional.ofNullable(worker).ifPresent(thread -> thread.setPriority(Seniority.priorityAt(age())));
    }

    void stop() {
        stopRequested = true;
    }

    @Override
    public String id() {
        return id;
    }

    @Override
    public @Nullable String step() {
        return step;
    }

    @Override
    public int threads() {
        return threads;
    }

    @Override
    public boolean stopRequested() {
        return stopRequested;
    }

    @Override
    public void progress(double fraction, @Nullable String note) {
        this.progress = Math.round(Math.max(0, Math.min(1, fraction)) * 1000) / 1000.0;
        this.note = note;
    }

    @Override
    public void bestSoFar(R result) {
        best = result;
    }

    @Override
    public void attach(String name, byte[] content) {
        attachments.put(name, content);
    }
}
