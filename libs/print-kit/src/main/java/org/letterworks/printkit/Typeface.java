package org.letterworks.printkit;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.InputStream;
import java.io.UncheckedIOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Objects;
import org.apache.fontbox.ttf.CmapLookup;
import org.apache.fontbox.ttf.GlyphData;
import org.apache.fontbox.ttf.TTFParser;
import org.apache.fontbox.ttf.TrueTypeFont;
import org.apache.pdfbox.io.RandomAccessReadBuffer;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.font.PDType0Font;

/** One TrueType font. Measures are in ems from the start of the baseline, with y growing downwards. */
final class Typeface {

    record Glyph(double advance, Rectangle2D ink) {}

    private final byte[] file;
    private final TrueTypeFont font;
    private final CmapLookup characters;
    private final double em;
    private final Map<Integer, Glyph> measured = new HashMap<>();

    private Typeface(byte[] file) throws IOException {
        this.file = file;
        this.font = parse();
        this.characters = font.getUnicodeCmapLookup();
        this.em = font.getUnitsPerEm();
    }

    static Typeface bundled(String name) {
        try (InputStream in = Objects.requireNonNull(Typeface.class.getResourceAsStream("fonts/" + name), name)) {
            return new Typeface(in.readAllBytes());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    static Typeface read(Path path) {
        try (PDDocument trial = new PDDocument()) {
            Typeface typeface = new Typeface(Files.readAllBytes(path));
            // Fails now, and not in a kit, if the font forbids embedding.
            PDType0Font.load(trial, typeface.parse(), true);
            return typeface;
        } catch (IOException e) {
            throw new IllegalArgumentException(
                    "The font " + path + " cannot be used (" + e + "). Give the path of a TrueType (.ttf) file.", e);
        }
    }

    /** A copy for one document to embed: FontBox fonts may not be shared between threads. */
    TrueTypeFont parse() throws IOException {
        TrueTypeFont parsed = new TTFParser().parse(new RandomAccessReadBuffer(file));
        // Ligatures would join letters that sit on different cubes, and would differ from what was measured.
        parsed.setEnableGsub(false);
        return parsed;
    }

    boolean has(int codePoint) {
        return characters.getGlyphId(codePoint) != 0;
    }

    synchronized Glyph glyph(int codePoint) {
        return measured.computeIfAbsent(
                codePoint, key -> new Glyph(advance(key), outline(key).getBounds2D()));
    }

    synchronized Shape outline(int codePoint) {
        try {
            GlyphData data = font.getGlyph().getGlyph(characters.getGlyphId(codePoint));
            return data == null
                    ? new Rectangle2D.Double()
                    : AffineTransform.getScaleInstance(1 / em, -1 / em).createTransformedShape(data.getPath());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private double advance(int codePoint) {
        try {
            return font.getAdvanceWidth(characters.getGlyphId(codePoint)) / em;
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }
}
