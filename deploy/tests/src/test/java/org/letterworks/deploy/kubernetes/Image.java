package org.letterworks.deploy.kubernetes;

import com.fasterxml.jackson.databind.ObjectMapper;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.stream.Stream;

/** What the Dockerfile would put in an image, as a folder that nobody may write to. */
record Image(Path install, List<String> entrypoint, String user) {

    /** @param name such as {@code letterworks/studio:1.0.0} */
    static Image of(String name, Path folder) throws IOException {
        String application = name.substring(name.lastIndexOf('/') + 1, name.lastIndexOf(':'));
        String copy = instruction("COPY").replace("${APPLICATION}", application);
        Path source = Programs.ROOT.resolve(copy.substring(0, copy.indexOf(' ')));
        Path install = folder.resolve(application);
        if (!Files.exists(install)) {
            try (Stream<Path> files = Files.walk(source)) {
                for (Path file : files.toList()) {
                    Files.copy(file, install.resolve(source.relativize(file)));
                }
            }
            try (Stream<Path> files = Files.walk(install)) {
                for (Path file : files.toList()) {
                    Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r-xr-xr-x"));
                }
            }
        }
        return new Image(
                install,
                List.of(new ObjectMapper().readValue(instruction("ENTRYPOINT"), String[].class)),
                instruction("USER"));
    }

    private static String instruction(String name) throws IOException {
        return Files.readString(Programs.ROOT.resolve("Dockerfile"))
                .replace("\\\n", "")
                .lines()
                .filter(line -> line.startsWith(name + " "))
                .map(line -> line.substring(name.length() + 1))
                .findFirst()
                .orElseThrow();
    }
}
