package org.letterworks.printkit;

import java.awt.geom.Rectangle2D;
import java.text.Normalizer;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;

/** Sets text from left to right, taking each character from the first font that has it. */
final class Typesetter {

    private static final double MARK_GAP = 0.05;

    private final List<Typeface> typefaces;

    Typesetter(List<Typeface> typefaces) {
        this.typefaces = List.copyOf(typefaces);
    }

    /** The characters of a text that no font has. */
    int[] missing(String text) {
        return characters(text).filter(each -> typefaceOf(each).isEmpty()).toArray();
    }

    boolean canSet(String text) {
        return missing(text).length == 0 && !rightToLeft(text);
    }

    static boolean rightToLeft(String text) {
        return characters(text)
                .map(Character::getDirectionality)
                .anyMatch(each -> each == Character.DIRECTIONALITY_RIGHT_TO_LEFT
                        || each == Character.DIRECTIONALITY_RIGHT_TO_LEFT_ARABIC);
    }

    Lettering set(String text) {
        List<Lettering.Sort> sorts = new ArrayList<>();
        Rectangle2D ink = new Rectangle2D.Double();
        Rectangle2D base = new Rectangle2D.Double();
        double pen = 0;
        for (int character : characters(text).toArray()) {
            Typeface typeface = typefaceOf(character)
                    .orElseThrow(() -> new IllegalArgumentException("No font has " + Character.getName(character)));
            Typeface.Glyph glyph = typeface.glyph(character);
            Rectangle2D own = glyph.ink();
            boolean mark = Character.getType(character) == Character.NON_SPACING_MARK && !base.isEmpty();
            // An accent with no composed form is centred on its letter, and lifted clear of a tall one.
            double x = mark ? base.getCenterX() - own.getCenterX() : pen;
            double y = mark && own.getMaxY() < 0 ? Math.min(0, base.getMinY() - MARK_GAP - own.getMaxY()) : 0;
            Rectangle2D placed =
                    new Rectangle2D.Double(own.getX() + x, own.getY() + y, own.getWidth(), own.getHeight());
            sorts.add(new Lettering.Sort(typeface, character, x, y));
            base = mark ? base.createUnion(placed) : placed;
            pen += mark ? 0 : glyph.advance();
            if (!placed.isEmpty()) {
                ink = ink.isEmpty() ? placed : ink.createUnion(placed);
            }
        }
        return new Lettering(text, sorts, pen, ink);
    }

    /** Breaks text into lines at most {@code ems} wide, at spaces where it can. What is left over becomes an ellipsis. */
    List<Lettering> wrap(String text, double ems, int maxLines) {
        List<Lettering> lines = new ArrayList<>();
        String rest = text(characters(text)).replaceAll(" +", " ").strip();
        while (!rest.isEmpty() && lines.size() < maxLines) {
            int end = fitting(rest, ems);
            if (end < rest.length() && lines.size() == maxLines - 1) {
                lines.add(set(rest.substring(0, fitting(rest, ems - 1)).strip() + "…"));
                break;
            }
            int space = rest.lastIndexOf(' ', end);
            end = end < rest.length() && space > 0 ? space : end;
            lines.add(set(rest.substring(0, end)));
            rest = rest.substring(end).strip();
        }
        return lines;
    }

    /** The length of the longest start of the text that fits, and at least one character. */
    private int fitting(String text, double ems) {
        int end = 0;
        double width = 0;
        while (end < text.length()) {
            int character = text.codePointAt(end);
            width += set(Character.toString(character)).width();
            if (width > ems && end > 0) {
                break;
            }
            end += Character.charCount(character);
        }
        return end;
    }

    private Optional<Typeface> typefaceOf(int character) {
        return typefaces.stream().filter(typeface -> typeface.has(character)).findFirst();
    }

    private static IntStream characters(String text) {
        return Normalizer.normalize(text, Normalizer.Form.NFC)
                .codePoints()
                .filter(each -> Character.getType(each) != Character.FORMAT)
                .map(each -> Character.isISOControl(each) || Character.isSpaceChar(each) ? ' ' : each);
    }

    static String text(IntStream characters) {
        return characters
                .collect(StringBuilder::new, StringBuilder::appendCodePoint, StringBuilder::append)
                .toString();
    }
}
