package org.letterworks.deploy.kubernetes;

import static org.awaitility.Awaitility.await;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.concurrent.Callable;

/** A process that runs until it is closed. Its log stays in target/kubernetes. */
final class Daemon implements AutoCloseable {

    private final String name;
    private final Path log;
    private final Process process;

    Daemon(String name, ProcessBuilder command) throws IOException {
        this.name = name;
        this.log = Files.createDirectories(Path.of("target", "kubernetes"))
                .resolve(name + ".log")
                .toAbsolutePath();
        this.process =
                command.redirectErrorStream(true).redirectOutput(log.toFile()).start();
    }

    /** Waits until a check passes, which may throw meanwhile, and fails at once if the process ends. */
    void until(String what, Callable<Boolean> check) {
        await(name + " " + what + " (see " + log + ")")
                .atMost(Duration.ofMinutes(4))
                .pollInterval(Duration.ofMillis(400))
                .failFast(name + " ended; see " + log, () -> !process.isAlive())
                .ignoreExceptions()
                .until(check);
    }

    String log() throws IOException {
        return Files.readString(log);
    }

    ProcessHandle handle() {
        return process.toHandle();
    }

    @Override
    public void close() {
        process.destroyForcibly().onExit().join();
    }
}
