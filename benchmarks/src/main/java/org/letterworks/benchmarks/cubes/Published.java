package org.letterworks.benchmarks.cubes;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.letterworks.cubes.spelling.Vocabulary;
import org.letterworks.words.Language;
import org.letterworks.words.Languages;
import org.letterworks.words.Normalised;

/** The paper's lists and folds, and the figures to compare with. */
final class Published {
    /** One language and cube count. The paper's figures and {@code bestHeldOut} are percent; {@code best} is words. */
    record Cell(String language, int cubeCount, double paperLf, double paperVl, double bestHeldOut, int best) {
        static Cell parse(String line) {
            String[] fields = line.split("\t", -1);
            return new Cell(
                    fields[0],
                    Integer.parseInt(fields[1]),
                    Double.parseDouble(fields[3]),
                    Double.parseDouble(fields[4]),
                    Double.parseDouble(fields[5]),
                    Integer.parseInt(fields[6]));
        }

        String name() {
            return language + "-" + cubeCount;
        }
    }

    private Published() {}

    static List<Cell> cells() {
        return lines("targets.tsv").stream().skip(1).map(Cell::parse).toList();
    }

    /** The list in {@code name}.txt. */
    static Vocabulary words(String code, String name) {
        Language language = Languages.find(code).orElseThrow();
        return Vocabulary.of(
                language,
                lines(name + ".txt").stream()
                        .map(word -> ((Normalised.Accepted) language.normalise(word)).spelling())
                        .toList());
    }

    private static List<String> lines(String name) {
        try {
            return Files.readAllLines(Path.of(System.getProperty("letterworks.shared"), "data", "cubes", name));
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
