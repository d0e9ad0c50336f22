package org.letterworks.service.jobs;

import io.quarkus.runtime.ShutdownEvent;
import io.quarkus.runtime.StartupEvent;
import jakarta.annotation.Priority;
import jakarta.enterprise.event.Observes;
import jakarta.enterprise.event.TransactionPhase;
import jakarta.inject.Singleton;
import jakarta.interceptor.Interceptor;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.SynchronousQueue;
import java.util.concurrent.ThreadPoolExecutor;
import java.util.concurrent.TimeUnit;
import org.jboss.logging.Logger;
import org.letterworks.service.running.Daemons;
import org.letterworks.service.running.Loop;

/** This process's workers: claims jobs while it has room for them, and keeps their leases alive. */
@Singleton
class Workers {
    private static final Logger LOG = Logger.getLogger(Workers.class);
    /**
     * A job that is stored or ended here wakes the workers at once. Other replicas' jobs, delayed retries and lapsed
     * leases wait for this.
     */
    private static final Duration POLL = Duration.ofSeconds(1);

    private static final Duration HEARTBEAT = Duration.ofMillis(500);

    /** A job watches its own {@code seconds}. One that runs this far past the largest allowed is told to stop. */
    private static final int GRACE_SECONDS = 30;

    private final JobQueue queue;
    private final JobRunner runner;
    private final JobEndings endings;
    private final JobSettings settings;
    private final List<RunningJob<?, ?>> running = new CopyOnWriteArrayList<>();

    /** A new one for each job, since a thread may lower its priority but not raise it again. */
    private final ExecutorService threads = new ThreadPoolExecutor(
            0, Integer.MAX_VALUE, 0, TimeUnit.SECONDS, new SynchronousQueue<>(), Daemons.named("job-worker"));

    private final Turns turns = new Turns();
    private final Loop claims = new Loop("job-claims", POLL, this::claim);
    private final Loop heartbeats = new Loop("job-heartbeats", HEARTBEAT, this::beat);

    Workers(JobQueue queue, JobRunner runner, JobEndings endings, JobSettings settings) {
        this.queue = queue;
        this.runner = runner;
        this.endings = endings;
        this.settings = settings;
    }

    void start(@Observes @Priority(Interceptor.Priority.PLATFORM_AFTER) StartupEvent event) {
        if (settings.workers() > 0 && !endings.handlers().isEmpty()) {
            claims.start();
            heartbeats.start();
        }
    }

    void stop(@Observes ShutdownEvent event) throws InterruptedException {
        claims.stop();
        runner.close();
        running.forEach(RunningJob::stop);
        threads.shutdown();
        boolean stopped = threads.awaitTermination(3, TimeUnit.SECONDS);
        heartbeats.stop();
        if (!stopped) {
            running.forEach(runner::handBack);
        }
    }

    void wake(@Observes(during = TransactionPhase.AFTER_SUCCESS) Jobs.Due due) {
        claims.wake();
    }

    private boolean claim() {
        Optional<RunningJob<?, ?>> claimed =
                Opening.beside(List.copyOf(running), settings).flatMap(opening -> queue.claim(opening, turns));
        claimed.ifPresent(job -> {
            turns.taken(job.tenantId);
            running.add(job);
            threads.execute(() -> work(job));
        });
        return claimed.isPresent();
    }

    private void work(RunningJob<?, ?> job) {
        try {
            runner.run(job);
        } catch (RuntimeException fault) {
            LOG.errorf(fault, "Job %s could not be ended, and will run again when its lease runs out", job.id());
        } finally {
            running.remove(job);
            claims.wake();
        }
    }

    private boolean beat() {
        for (RunningJob<?, ?> job : running) {
            job.giveWay();
            if (job.age().toSeconds() > settings.maxSeconds() + GRACE_SECONDS) {
                job.stop();
            }
            if (!queue.beat(job)) {
                job.stop();
            }
        }
        return false;
    }
}
