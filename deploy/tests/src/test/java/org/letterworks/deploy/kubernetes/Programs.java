package org.letterworks.deploy.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.concurrent.TimeUnit;

/** Runs the programs that these checks need. */
final class Programs {

    static final Path ROOT = Path.of(System.getProperty("letterworks.root"));

    record Result(int status, String out, String err) {
        Result succeeded() {
            assertThat(status).as(err).isZero();
            return this;
        }
    }

    private Programs() {}

    static void assumeInstalled(String... names) {
        for (String name : names) {
            assume(
                    Arrays.stream(System.getenv("PATH").split(File.pathSeparator))
                            .anyMatch(folder -> Files.isExecutable(Path.of(folder, name))),
                    name + " is not on PATH; docs/kubernetes.md says how to install it");
        }
    }

    static void assume(boolean holds, String otherwise) {
        if (!holds) {
            System.out.println("Skipped: " + otherwise);
        }
        assumeTrue(holds, otherwise);
    }

    static Result run(String input, String... command) throws IOException, InterruptedException {
        Path in = Files.writeString(Files.createTempFile("letterworks", ".in"), input);
        Path out = Files.createTempFile("letterworks", ".out");
        Path err = Files.createTempFile("letterworks", ".err");
        Process process = new ProcessBuilder(command)
                .redirectInput(in.toFile())
                .redirectOutput(out.toFile())
                .redirectError(err.toFile())
                .start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("%s ends", command[0])
                    .isTrue();
            return new Result(process.exitValue(), Files.readString(out), Files.readString(err));
        } finally {
            process.destroyForcibly();
            for (Path file : new Path[] {in, out, err}) {
                Files.delete(file);
            }
        }
    }
}
