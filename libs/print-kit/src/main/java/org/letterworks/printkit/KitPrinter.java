package org.letterworks.printkit;

import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** Prints kits. One printer holds the fonts, and serves any number of threads. */
public final class KitPrinter {

    private static final int MOST_NAMED = 12;

    private final Typesetter display;
    private final Typesetter body;

    /** {@code extraFonts} are TrueType files, tried in order for characters that the bundled fonts lack. */
    public KitPrinter(List<Path> extraFonts) {
        Typeface literacy = Typeface.bundled("Andika-Bold.ttf");
        Typeface plain = Typeface.bundled("Pretendard-Medium.ttf");
        List<Typeface> rest = Stream.concat(
                        Stream.of(Typeface.bundled("BIZUDPGothic-Regular.ttf")),
                        extraFonts.stream().map(Typeface::read))
                .toList();
        display = new Typesetter(
                Stream.concat(Stream.of(literacy, plain), rest.stream()).toList());
        body = new Typesetter(
                Stream.concat(Stream.of(plain, literacy), rest.stream()).toList());
    }

    /**
     * The chosen parts of the kit, as one document.
     *
     * @throws UnprintableException if no font has a letter of the cubes or cards, or the chosen parts have no page
     */
    public byte[] pdf(Kit kit, KitOptions options) {
        List<Drawing> pages = pages(kit, options);
        if (pages.isEmpty()) {
            throw new UnprintableException(
                    "There is nothing to print: the chosen parts need word cards, and there are none. Ask for cards, or for other parts.");
        }
        try {
            return PdfWriter.write(kit.title(), options.labels(), pages);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /**
     * The nets of the given cubes, in millimetres and with letters as outlines, so that no font is needed.
     *
     * @param cubes indices from 0
     * @throws UnprintableException if no font has a letter of the cubes
     */
    public String svg(Kit kit, KitOptions options, List<Integer> cubes) {
        return SvgWriter.write(kit.title(), new Booklet(press(kit, options)).netSheet(cubes));
    }

    List<Drawing> pages(Kit kit, KitOptions options) {
        return new Booklet(press(kit, options)).pages();
    }

    Press press(Kit kit, KitOptions options) {
        Letters letters = new Letters(kit, options.letterCase());
        if (letters.onCubes().stream().anyMatch(Typesetter::rightToLeft)) {
            throw new UnprintableException("The kit sets words from left to right, so it cannot print the letters "
                    + named(String.join("", letters.onCubes())
                            .codePoints()
                            .distinct()
                            .boxed()
                            .toList())
                    + ". Copy the design's faces onto the cubes in another way.");
        }
        Stream<String> onCards = kit.cards().stream()
                .flatMap(card -> Stream.concat(
                        Stream.of(card.word()), card.steps().stream().map(Card.Step::letters)));
        List<Integer> missing = Stream.concat(letters.onCubes().stream(), onCards)
                .flatMap(text ->
                        Arrays.stream(display.missing(letters.printed(text))).boxed())
                .distinct()
                .sorted()
                .toList();
        if (!missing.isEmpty()) {
            throw new UnprintableException("No font has " + named(missing)
                    + ". Add a TrueType font that does, or use an alphabet without them.");
        }
        return new Press(kit, options, letters, new Labels(options.labels()), display, body);
    }

    private static String named(List<Integer> characters) {
        String first = characters.stream()
                .limit(MOST_NAMED)
                .map(each -> String.format(Locale.ROOT, "%s (U+%04X)", Character.toString(each), each))
                .collect(Collectors.joining(", "));
        return characters.size() > MOST_NAMED ? first + " and " + (characters.size() - MOST_NAMED) + " more" : first;
    }
}
