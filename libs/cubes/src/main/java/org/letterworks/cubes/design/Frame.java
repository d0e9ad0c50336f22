package org.letterworks.cubes.design;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import org.letterworks.cubes.scoring.Demand;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.Faces;

/** A brief at one cube count: how many letter faces each cube has, and how many different shapes they must show. */
final class Frame {
    final Brief brief;
    final Faces faces;
    final int cubeCount;
    /** Cubes from this index on are designed. */
    final int firstDesigned;

    /** For each shape, how many owned cubes show it. */
    private final int[] ownedCopies;

    private final int[] slots;
    private final int vowels;
    private final int consonants;
    private final int slotCount;
    private final int newShapes;

    /** Throws {@link CubeException} if the cubes have no room for what the brief asks. */
    Frame(Brief brief, int cubeCount) {
        this.brief = brief;
        this.cubeCount = cubeCount;
        faces = brief.faces;
        firstDesigned = brief.owned.length;
        checkCounts();
        ownedCopies =
                Arrays.stream(brief.cubesOf(brief.owned)).map(Integer::bitCount).toArray();
        vowels = (int) Arrays.stream(brief.usable).filter(faces::isVowel).count();
        consonants = brief.usable.length - vowels;
        int different = consonants + Math.min(vowels, brief.constraints.maxVowels());
        slots = IntStream.range(0, cubeCount)
                .map(cube -> cube < firstDesigned
                        ? 0
                        : Math.min(different, Faces.PER_CUBE - reserved(cube).size()))
                .toArray();
        slotCount = Arrays.stream(slots).sum();
        newShapes = Math.min(wanted().length, slotCount);
        checkVowels();
    }

    /** How many faces of a designed cube bear letters. */
    int slots(int cube) {
        return slots[cube];
    }

    int ownedCopies(int shape) {
        return ownedCopies[shape];
    }

    int slotCount() {
        return slotCount;
    }

    int leastVowels(int cube) {
        return Math.max(brief.constraints.minVowels(), slots[cube] - consonants);
    }

    int mostVowels(int cube) {
        return Math.min(brief.constraints.maxVowels(), Math.min(vowels, slots[cube]));
    }

    IntStream designed() {
        return IntStream.range(firstDesigned, cubeCount);
    }

    /** The shapes that the set should show and the owned cubes do not. Those of several letters are a must. */
    int[] wanted() {
        return Arrays.stream(brief.usable)
                .filter(face -> faces.shape(face) == face && ownedCopies[face] == 0)
                .filter(face -> brief.constraints.wholeAlphabet() || faces.isJoined(face))
                .toArray();
    }

    /** How many of the wanted shapes the designed cubes must show: all, or one on every face. */
    int newShapes() {
        return newShapes;
    }

    /** False only if no set in this frame can meet the demand, for want of cubes or of faces. */
    boolean mayMeet(Demand demand) {
        for (int[] reading : demand.readings()) {
            if (reading.length <= cubeCount && hasFacesFor(reading)) {
                return true;
            }
        }
        return false;
    }

    /** Whether there are faces enough for sorted shapes, beside those that the wanted shapes take. */
    boolean hasFacesFor(int[] shapes) {
        int needed = 0;
        int beyondWanted = 0;
        int copy = 0;
        for (int index = 0; index < shapes.length; index++) {
            int shape = shapes[index];
            copy = index > 0 && shape == shapes[index - 1] ? copy + 1 : 1;
            if (copy > ownedCopies[shape]) {
                needed++;
                beyondWanted += copy == 1 && (brief.constraints.wholeAlphabet() || faces.isJoined(shape)) ? 0 : 1;
            }
        }
        return needed <= slotCount && beyondWanted <= slotCount - newShapes;
    }

    /** Whole cubes as they are printed, from the faces that spell. */
    List<List<String>> printed(int[][] cubes) {
        List<List<String>> printed = new ArrayList<>(brief.ownedCubes);
        designed().forEach(cube -> {
            List<String> texts = new ArrayList<>(
                    Arrays.stream(cubes[cube]).mapToObj(faces::text).toList());
            texts.addAll(reserved(cube));
            // An alphabet can be too small to fill a cube without a letter twice.
            texts.addAll(Collections.nCopies(Faces.PER_CUBE - texts.size(), Faces.BLANK));
            printed.add(List.copyOf(texts));
        });
        return List.copyOf(printed);
    }

    /** Pictures and then blanks are dealt round the designed cubes. */
    private List<String> reserved(int cube) {
        int pictures = brief.constraints.pictureFaces();
        int all = pictures + brief.constraints.blankFaces();
        return IntStream.iterate(cube - firstDesigned, turn -> turn < all, turn -> turn + cubeCount - firstDesigned)
                .mapToObj(turn -> turn < pictures ? Faces.PICTURE : Faces.BLANK)
                .toList();
    }

    private void checkCounts() {
        if (cubeCount < 1 || cubeCount > Faces.MAX_CUBES) {
            throw new CubeException("cubeCount is %d. Give 1 to %d.".formatted(cubeCount, Faces.MAX_CUBES));
        }
        if (firstDesigned > cubeCount) {
            throw new CubeException("There are %d owned cubes, and they count towards a cubeCount of only %d. Raise it."
                    .formatted(firstDesigned, cubeCount));
        }
        long reserved = (long) brief.constraints.blankFaces() + brief.constraints.pictureFaces();
        int room = (Faces.PER_CUBE - 1) * (cubeCount - firstDesigned);
        if (reserved > room) {
            throw new CubeException(
                    "%d blank and picture faces are too many: the cubes to design have room for %d beside a letter each. Ask for fewer, or for more cubes."
                            .formatted(reserved, room));
        }
    }

    private void checkVowels() {
        if (designed().anyMatch(cube -> leastVowels(cube) > mostVowels(cube))) {
            throw new CubeException(
                    "minVowels is %d, but the alphabet has %d vowels and a cube has as few as %d faces for letters. Lower it."
                            .formatted(brief.constraints.minVowels(), vowels, slots[firstDesigned]));
        }
    }
}
