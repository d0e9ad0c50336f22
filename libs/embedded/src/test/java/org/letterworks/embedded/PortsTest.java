package org.letterworks.embedded;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;

class PortsTest {
    /** A quarter of all that there are, so that two JVMs which chose blocks by chance would meet. */
    private static final int MANY = 30 * Ports.BLOCK;

    @Test
    void twoJvmsNeverGetTheSamePort() throws IOException {
        List<String> ours = take();
        Process other = new ProcessBuilder(
                        Path.of(System.getProperty("java.home"), "bin", "java").toString(),
                        "-cp",
                        System.getProperty("java.class.path"),
                        PortsTest.class.getName())
                .start();

        assertThat(Stream.concat(ours.stream(), other.inputReader().lines()))
                .hasSize(2 * MANY)
                .doesNotHaveDuplicates();
    }

    public static void main(String[] arguments) {
        take().forEach(System.out::println);
    }

    private static List<String> take() {
        return Stream.generate(() -> String.valueOf(Ports.free())).limit(MANY).toList();
    }
}
