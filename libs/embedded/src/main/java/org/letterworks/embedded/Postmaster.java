package org.letterworks.embedded;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;

/** The main process of a PostgreSQL server, found by the lock file in its data directory. */
final class Postmaster {
    private static final String LOCK = "postmaster.pid";
    private static final Duration PATIENCE = Duration.ofMinutes(1);

    private Postmaster() {}

    /** Stops the server on {@code data}, if one runs, and clears its lock file. */
    static void stop(Path data) {
        try {
            Optional<ProcessHandle> running = find(data);
            if (running.isPresent()) {
                // SIGINT is the fast shutdown. Java's own SIGTERM would wait for every client to leave.
                new ProcessBuilder("sh", "-c", "kill -INT " + running.get().pid())
                        .start()
                        .waitFor();
                Instant deadline = Instant.now().plus(PATIENCE);
                while (serves(running.get(), data)) {
                    if (Instant.now().isAfter(deadline)) {
                        throw new IOException("process " + running.get().pid() + " does not end");
                    }
                    Thread.sleep(50);
                }
            }
            // PostgreSQL would refuse to start if another program had since been given the recorded id.
            Files.deleteIfExists(data.resolve(LOCK));
        } catch (IOException e) {
            throw new UncheckedIOException("Cannot stop the PostgreSQL server left in " + data, e);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw new IllegalStateException("Interrupted while stopping PostgreSQL", e);
        }
    }

    static Optional<ProcessHandle> find(Path data) {
        try {
            return Files.readString(data.resolve(LOCK))
                    .lines()
                    .findFirst()
                    .map(Long::parseLong)
                    .flatMap(ProcessHandle::of)
                    .filter(process -> serves(process, data));
        } catch (NoSuchFileException | NumberFormatException noServer) {
            return Optional.empty();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** False of a process that has ended but was never reaped, which has no command line. */
    private static boolean serves(ProcessHandle process, Path data) {
        return process.info()
                .commandLine()
                .filter(line -> line.contains("postgres -D " + data + " "))
                .isPresent();
    }
}
