package org.letterworks.cli.system;

import java.io.File;
import java.io.IOException;
import java.nio.file.DirectoryStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.TimeUnit;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.letterworks.cli.Sha256;

/**
 * A class data sharing archive for the JVMs whose class paths start with the same jars. Each maps it in place of
 * parsing and verifying those classes, and all share its pages. A start that finds none notes the classes that it loads,
 * and makes one for the next.
 */
final class SharedClasses {
    private static final int PATIENCE_MINUTES = 30;
    private static final Pattern NESTED_LAMBDA = Pattern.compile("@lambda-proxy \\S*\\$");

    private final String group;
    private final List<Path> jars;
    private final Path scratch;
    private final Path archive;
    private final boolean made;

    SharedClasses(String group, List<Path> jars, Path cache, Path scratch) {
        this.group = group;
        this.jars = jars;
        this.scratch = scratch;
        this.archive = cache.resolve(group + "-" + fingerprint(jars) + ".jsa");
        this.made = Files.exists(archive);
    }

    String flag(String process) {
        return made
                ? "-XX:SharedArchiveFile=" + archive
                : "-XX:DumpLoadedClassList=" + scratch.resolve(process + "." + group + "-classes");
    }

    /** As a variable, since Java cannot read back a command line that is as long as this makes it. */
    Map<String, String> classPath(Path... more) {
        return Map.of(
                "CLASSPATH",
                Stream.concat(jars.stream(), Stream.of(more))
                        .distinct()
                        .map(Path::toString)
                        .collect(Collectors.joining(File.pathSeparator)));
    }

    /** Makes the archive unless it exists, and deletes those of other builds. */
    void make(Children children) throws IOException, InterruptedException {
        Set<String> classes = made ? Set.of() : loaded();
        if (classes.isEmpty()) {
            return;
        }
        Path list = Files.write(scratch.resolve(group + ".classlist"), classes);
        Path draft = scratch.resolve(group + ".jsa");
        Process dump = children.startIdle(
                "class-sharing",
                List.of(
                        "-Xshare:dump",
                        "-XX:+UseG1GC",
                        "-Xmx256m",
                        "-Xlog:cds=error",
                        "-XX:SharedClassListFile=" + list,
                        "-XX:SharedArchiveFile=" + draft),
                classPath());
        if (dump.waitFor(PATIENCE_MINUTES, TimeUnit.MINUTES) && dump.exitValue() == 0) {
            publish(draft);
        }
        dump.destroyForcibly();
    }

    /**
     * Without the numbers that each JVM gives its classes, and the last line, which it may still be writing. The lambdas
     * of nested classes are left out too: Quarkus moves a class that it rewrites to the application's own jar, and a
     * lambda that is archived apart from its outermost class cannot be linked.
     */
    private Set<String> loaded() throws IOException {
        Set<String> classes = new LinkedHashSet<>();
        try (DirectoryStream<Path> lists = Files.newDirectoryStream(scratch, "*." + group + "-classes")) {
            for (Path list : lists) {
                String text = Files.readString(list);
                text.substring(0, text.lastIndexOf('\n') + 1)
                        .lines()
                        .filter(line -> !NESTED_LAMBDA.matcher(line).lookingAt())
                        .forEach(line -> classes.add(line.replaceFirst(" id: .*", "")));
            }
        }
        return classes;
    }

    /** Another system of the same build may start meanwhile, so the archive appears whole or not at all. */
    private void publish(Path draft) throws IOException {
        Path cache = Files.createDirectories(archive.resolveSibling(""));
        try (DirectoryStream<Path> outdated = Files.newDirectoryStream(cache, group + "-*.jsa")) {
            for (Path file : outdated) {
                Files.deleteIfExists(file);
            }
        }
        Path copy = Files.move(draft, Files.createTempFile(cache, group, null), StandardCopyOption.REPLACE_EXISTING);
        Files.move(copy, archive, StandardCopyOption.ATOMIC_MOVE);
    }

    /** A JVM takes an archive only from its own build of Java, and only while the jars are untouched. */
    private static String fingerprint(List<Path> jars) {
        String state = jars.stream()
                .map(Path::toFile)
                .map(jar -> jar + " " + jar.length() + " " + jar.lastModified())
                .collect(Collectors.joining("\n"));
        return Sha256.of(System.getProperty("java.home") + Runtime.version() + state)
                .substring(0, 16);
    }
}
