package org.letterworks.system.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.StringWriter;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.letterworks.cli.client.Json;
import org.letterworks.cli.commands.Letterworks;
import org.letterworks.cli.terminal.Terminal;
import org.letterworks.system.PackagedSystem;

/** Runs the command line in this JVM against the packaged system, on files of its own. */
abstract class CommandFixture {
    record Run(int status, String out, String err) {
        String succeeded() {
            assertThat(status).as(err).isZero();
            return out;
        }

        JsonNode json() throws IOException {
            return Json.parse(succeeded().getBytes(StandardCharsets.UTF_8));
        }

        String failed() {
            assertThat(status).isOne();
            assertThat(err.lines().filter(line -> line.startsWith("letterworks: ")))
                    .hasSize(1);
            return err;
        }
    }

    @TempDir
    Path temp;

    String file(String name, String content) throws IOException {
        return Files.writeString(temp.resolve(name), content).toString();
    }

    static Run run(String... arguments) {
        return typing("", arguments);
    }

    static Run typing(String input, String... arguments) {
        List<String> line = new ArrayList<>(List.of(arguments));
        line.add("--url=" + PackagedSystem.url());
        if (line.stream().noneMatch(argument -> argument.startsWith("--key="))) {
            line.add("--key=" + PackagedSystem.AUTHOR.secret());
        }
        return exactly(input, line);
    }

    static Run exactly(String input, List<String> line) {
        StringWriter out = new StringWriter();
        StringWriter err = new StringWriter();
        Terminal terminal =
                new Terminal(new ByteArrayInputStream(input.getBytes(StandardCharsets.UTF_8)), out, err, false);
        return new Run(Letterworks.run(terminal, line.toArray(String[]::new)), out.toString(), err.toString());
    }
}
