package org.letterworks.system.browser;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.letterworks.system.PackagedSystem;

class CurlExamplesIT {
    private final ObjectMapper json = new ObjectMapper();

    @TempDir
    Path folder;

    @Test
    void theGuidesCommandsGiveTheAnswersThatItShows() throws IOException, InterruptedException {
        // One shell runs them all, and sends to a file the output that comes before each answer.
        StringBuilder script = new StringBuilder("set -euo pipefail\nexec > answer-0\n");
        List<JsonNode> shown = new ArrayList<>();
        for (ApiGuide.Example example : ApiGuide.examples()) {
            if (example.language().equals("sh")) {
                script.append(example.code());
            } else if (example.language().equals("json")) {
                shown.add(json.readTree(example.code()));
                script.append("exec > answer-").append(shown.size()).append('\n');
            }
        }
        run(script.toString());

        assertThat(shown).hasSizeGreaterThan(5);
        for (int index = 0; index < shown.size(); index++) {
            assertHas(json.readTree(folder.resolve("answer-" + index).toFile()), shown.get(index), "answer " + index);
        }
        assertThat(folder.resolve("kit.pdf")).binaryContent().startsWith('%', 'P', 'D', 'F');
    }

    private void run(String script) throws IOException, InterruptedException {
        Path errors = folder.resolve("errors");
        ProcessBuilder bash = new ProcessBuilder("bash", "-c", script)
                .directory(folder.toFile())
                .redirectError(errors.toFile());
        bash.environment().put("LETTERWORKS_URL", PackagedSystem.url().toString());
        bash.environment().put("LETTERWORKS_KEY", PackagedSystem.AUTHOR.secret());
        Process process = bash.start();
        try {
            assertThat(process.waitFor(3, TimeUnit.MINUTES))
                    .as("the examples end")
                    .isTrue();
            assertThat(process.exitValue()).as(PackagedSystem.read(errors)).isZero();
        } finally {
            process.descendants().forEach(ProcessHandle::destroy);
            process.destroy();
        }
    }

    /** The guide leaves out fields, but what it shows must be so. */
    private static void assertHas(JsonNode actual, JsonNode shown, String place) {
        if (shown.isObject()) {
            shown.forEachEntry((name, value) -> assertHas(actual.path(name), value, place + "." + name));
        } else {
            assertThat((Object) actual).as(place).isEqualTo(shown);
        }
    }
}
