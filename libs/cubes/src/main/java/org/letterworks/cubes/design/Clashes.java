package org.letterworks.cubes.design;

import java.util.Arrays;
import java.util.stream.IntStream;
import org.letterworks.cubes.spelling.CubeException;

/** Finds the plain contradictions of a brief at one cube count. Each is a proof that no such set exists. */
final class Clashes {
    private Clashes() {}

    /** The frame, once it is seen to have none; otherwise throws a {@link CubeException} that names the first. */
    static Frame check(Brief brief, int cubeCount) {
        Frame frame = new Frame(brief, cubeCount);
        Dealer.check(frame);
        brief.required.forEach(word -> checkRequired(frame, word));
        checkAllRequired(frame);
        brief.forbidden.forEach(word -> checkForbidden(frame, word));
        return frame;
    }

    private static void checkRequired(Frame frame, Brief.Word word) {
        int length = word.demand().readings()[0].length;
        if (length > frame.cubeCount) {
            throw new CubeException(
                    "The required word \"%s\" needs %d cubes, and the set has %d. Add cubes, or drop the word."
                            .formatted(word.text(), length, frame.cubeCount));
        }
        if (!frame.mayMeet(word.demand())) {
            throw new CubeException("The required word \"%s\" needs %s".formatted(word.text(), moreFaces(frame)));
        }
    }

    /** The set needs each shape as often as the word that needs it most. */
    private static void checkAllRequired(Frame frame) {
        int[] most = new int[frame.faces.count()];
        for (Brief.Word word : frame.brief.required) {
            int[][] readings = word.demand().readings();
            for (int shape : readings[0]) {
                long copies = Arrays.stream(readings)
                        .mapToLong(reading -> Arrays.stream(reading)
                                .filter(each -> each == shape)
                                .count())
                        .min()
                        .orElseThrow();
                most[shape] = Math.max(most[shape], (int) copies);
            }
        }
        int[] shapes = IntStream.range(0, most.length)
                .flatMap(shape -> IntStream.generate(() -> shape).limit(most[shape]))
                .toArray();
        if (!frame.hasFacesFor(shapes)) {
            throw new CubeException("Together the required words %s need %s"
                    .formatted(
                            frame.brief.required.stream().map(Brief.Word::text).toList(), moreFaces(frame)));
        }
    }

    private static void checkForbidden(Frame frame, Brief.Word word) {
        int[] shortest = word.demand().readings()[0];
        int[] wanted = frame.wanted();
        if (shortest.length == 1
                && Arrays.stream(wanted).anyMatch(shape -> shape == shortest[0])
                && (frame.newShapes() == wanted.length || frame.faces.isJoined(shortest[0]))) {
            throw new CubeException(
                    "The forbidden word \"%s\" is a single face that the set must have. Allow it, or %s."
                            .formatted(
                                    word.text(),
                                    frame.faces.isJoined(shortest[0])
                                            ? "drop that face"
                                            : "set wholeAlphabet to false"));
        }
    }

    private static String moreFaces(Frame frame) {
        return frame.brief.constraints.wholeAlphabet()
                ? "more faces than %d cubes can spare beside the alphabet. Add cubes, or set wholeAlphabet to false."
                        .formatted(frame.cubeCount)
                : "more faces than %d cubes have. Add cubes, or require less.".formatted(frame.cubeCount);
    }
}
