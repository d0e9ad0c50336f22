package org.letterworks.printkit;

import java.util.ArrayList;
import java.util.List;
import org.letterworks.words.Language;

/**
 * Everything that a kit shows.
 *
 * @param cubes the faces of each cube; one of fewer than six is filled up with blank faces
 * @param turnable groups of letters that one face stands for, depending on which way up the cube lies
 */
public record Kit(
        String title, Language language, List<List<Face>> cubes, List<List<String>> turnable, List<Card> cards) {

    static final int FACES = 6;
    static final int MAX_CUBES = 32;

    public Kit {
        if (cubes.isEmpty() || cubes.size() > MAX_CUBES) {
            throw new IllegalArgumentException("A kit holds 1 to " + MAX_CUBES + " cubes, not " + cubes.size() + ".");
        }
        cubes = cubes.stream().map(Kit::filled).toList();
        turnable = turnable.stream().map(List::copyOf).toList();
        cards = List.copyOf(cards);
    }

    private static List<Face> filled(List<Face> cube) {
        if (cube.size() > FACES) {
            throw new IllegalArgumentException("A cube has six faces, not " + cube.size() + ".");
        }
        List<Face> faces = new ArrayList<>(cube);
        while (faces.size() < FACES) {
            faces.add(Face.Spare.BLANK);
        }
        return List.copyOf(faces);
    }
}
