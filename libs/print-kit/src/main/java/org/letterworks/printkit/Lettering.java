package org.letterworks.printkit;

import java.awt.geom.Rectangle2D;
import java.util.List;

/** A line of text set in type, one em high. {@code ink} bounds what is drawn. */
record Lettering(String text, List<Sort> sorts, double width, Rectangle2D ink) {

    /** One character, at its place in the line. */
    record Sort(Typeface typeface, int codePoint, double x, double y) {}

    /** The largest size, up to {@code size}, at which the line is no wider than {@code room}. */
    double sizeWithin(double size, double room) {
        return Math.min(size, room / Math.max(width, ink.getWidth()));
    }
}
