package org.letterworks.cubes.design;

import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Comparator;
import java.util.Deque;
import java.util.List;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import org.letterworks.cubes.spelling.CubeException;
import org.letterworks.cubes.spelling.Faces;

/** Deals random cubes that keep every rule of a frame. */
final class Dealer {
    private static final int SHUNNING_TRIES = 200;

    private final BitSet risky = new BitSet();
    private final Frame frame;
    private final Faces faces;
    /** For each wanted shape, a vowel that shows it, or -1. A shape such as n/u has both a vowel and a consonant. */
    private final int[] asVowel;

    private final int[] asConsonant;
    /** The numbers of vowel faces in the whole set that leave room for the wanted shapes. */
    private final int[] vowelTotals;

    Dealer(Frame frame) {
        this.frame = frame;
        faces = frame.faces;
        frame.brief.forbidden.stream()
                .flatMap(word -> Arrays.stream(word.demand().readings()))
                .flatMapToInt(Arrays::stream)
                .forEach(risky::set);
        asVowel = showing(true);
        asConsonant = showing(false);
        int[] wanted = frame.wanted();
        vowelTotals = IntStream.rangeClosed(
                        frame.designed().map(frame::leastVowels).sum(),
                        frame.designed().map(frame::mostVowels).sum())
                .filter(total -> leavesRoom(choose(wanted, total), wanted))
                .toArray();
    }

    /** Throws {@link CubeException} if no cubes keep the rules of the frame. */
    static void check(Frame frame) {
        Dealer dealer = new Dealer(frame);
        if (dealer.vowelTotals.length == 0) {
            throw new CubeException(dealer.clash(frame.wanted()));
        }
    }

    /** The wanted shapes go on the first {@code core} designed cubes, as far as they fit. */
    int[][] deal(SplittableRandom random, FaceDraw draw, int core) {
        int[] wanted = Arrays.stream(frame.wanted())
                .boxed()
                .sorted(Comparator.comparingDouble(shape -> -draw.share(shape)))
                .mapToInt(Integer::intValue)
                .toArray();
        double natural = risky.isEmpty() ? draw.vowelShare() * frame.slotCount() : 0;
        int total = Arrays.stream(vowelTotals)
                .boxed()
                .min(Comparator.comparingDouble(each -> Math.abs(each - natural)))
                .orElseThrow();
        int[] vowelsOn = spread(total);
        int[][] cubes = Arrays.copyOf(frame.brief.owned, frame.cubeCount);
        frame.designed()
                .forEach(cube -> cubes[cube] =
                        IntStream.generate(() -> -1).limit(frame.slots(cube)).toArray());
        List<Integer> chosen = choose(wanted, total);
        for (boolean vowel : new boolean[] {true, false}) {
            Deque<Integer> pile = new ArrayDeque<>(
                    chosen.stream().filter(face -> faces.isVowel(face) == vowel).toList());
            List<int[]> slots = shuffledSlots(vowelsOn, vowel, random);
            slots.sort(Comparator.comparing(slot -> slot[0] >= frame.firstDesigned + core));
            for (int[] slot : slots) {
                int[] cube = cubes[slot[0]];
                cube[slot[1]] = pile.isEmpty() ? filler(cube, vowel, random, draw) : pile.pop();
            }
        }
        return cubes;
    }

    /** A face for as many wanted shapes as fit: those of several letters first, and those with a choice of kind last. */
    private List<Integer> choose(int[] wanted, int vowelTotal) {
        int vowels = vowelTotal;
        int consonants = frame.slotCount() - vowelTotal;
        List<Integer> chosen = new ArrayList<>();
        Comparator<Integer> order = Comparator.comparingInt(
                shape -> faces.isJoined(shape) ? 0 : asVowel[shape] < 0 || asConsonant[shape] < 0 ? 1 : 2);
        for (int shape : Arrays.stream(wanted).boxed().sorted(order).toList()) {
            if (asVowel[shape] >= 0 && vowels > 0) {
                vowels--;
                chosen.add(asVowel[shape]);
            } else if (asConsonant[shape] >= 0 && consonants > 0) {
                consonants--;
                chosen.add(asConsonant[shape]);
            }
        }
        return chosen;
    }

    private boolean leavesRoom(List<Integer> chosen, int[] wanted) {
        return chosen.size() == frame.newShapes()
                && Arrays.stream(wanted).filter(faces::isJoined).allMatch(chosen::contains);
    }

    private int[] spread(int total) {
        int[] vowelsOn = new int[frame.cubeCount];
        frame.designed().forEach(cube -> vowelsOn[cube] = frame.leastVowels(cube));
        int left = total - Arrays.stream(vowelsOn).sum();
        while (left > 0) {
            for (int cube = frame.firstDesigned; cube < frame.cubeCount && left > 0; cube++) {
                if (vowelsOn[cube] < frame.mostVowels(cube)) {
                    vowelsOn[cube]++;
                    left--;
                }
            }
        }
        return vowelsOn;
    }

    /** Pairs of a cube and a slot on it. The vowels take the first slots of each cube. */
    private List<int[]> shuffledSlots(int[] vowelsOn, boolean vowel, SplittableRandom random) {
        List<int[]> slots = new ArrayList<>();
        frame.designed()
                .forEach(cube -> IntStream.range(0, frame.slots(cube))
                        .filter(slot -> (slot < vowelsOn[cube]) == vowel)
                        .forEach(slot -> slots.add(random.nextInt(slots.size() + 1), new int[] {cube, slot})));
        return slots;
    }

    /**
     * Shuns the letters of forbidden words, and leaves it to the search to add them where they do no harm.
     */
    private int filler(int[] cube, boolean vowel, SplittableRandom random, FaceDraw draw) {
        for (int tries = 0; ; tries++) {
            int face = draw.next(random);
            if (faces.isVowel(face) == vowel
                    && Arrays.stream(cube).noneMatch(borne -> borne == face)
                    && (tries > SHUNNING_TRIES || !risky.get(faces.shape(face)))) {
                return face;
            }
        }
    }

    private int[] showing(boolean vowel) {
        int[] showing = new int[faces.count()];
        Arrays.fill(showing, -1);
        Arrays.stream(frame.brief.usable)
                .filter(face -> faces.isVowel(face) == vowel)
                .forEach(face -> showing[faces.shape(face)] = face);
        return showing;
    }

    private String clash(int[] wanted) {
        Constraints rules = frame.brief.constraints;
        long vowels =
                Arrays.stream(wanted).filter(shape -> asConsonant[shape] < 0).count();
        return "%d cubes with %d to %d vowels each cannot show %s, of %d vowels and %d others. Change minVowels or maxVowels, add cubes, or %s."
                .formatted(
                        frame.cubeCount - frame.firstDesigned,
                        rules.minVowels(),
                        rules.maxVowels(),
                        rules.wholeAlphabet() ? "enough of the alphabet" : "all the multiLetterFaces",
                        vowels,
                        wanted.length - vowels,
                        rules.wholeAlphabet() ? "set wholeAlphabet to false" : "ask for fewer");
    }
}
