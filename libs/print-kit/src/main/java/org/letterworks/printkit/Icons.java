package org.letterworks.printkit;

import java.awt.geom.Arc2D;
import java.awt.geom.Ellipse2D;
import java.awt.geom.Path2D;
import org.letterworks.printkit.Mark.Pen;

/** Small signs that need no translation. */
final class Icons {

    private Icons() {}

    /** A hill and a sun in a frame: a picture goes here. */
    static Drawing picture(double size) {
        Drawing icon = new Drawing(size, size);
        Pen pen = Pen.solid(Colour.CONSONANT_FRAME, 0.06 * size);
        icon.stroke(Drawing.rounded(0, 0.08 * size, size, 0.84 * size, 0.12 * size), pen);
        icon.stroke(path(size, 0.14, 0.74, 0.38, 0.42, 0.56, 0.66, 0.68, 0.54, 0.86, 0.74), pen);
        icon.fill(new Ellipse2D.Double(0.64 * size, 0.24 * size, 0.15 * size, 0.15 * size), Colour.CONSONANT_FRAME);
        return icon;
    }

    /** A bent arrow: turn the cube. */
    static Drawing turn(double size) {
        Drawing icon = new Drawing(size, size);
        Pen pen = Pen.solid(Colour.INK, 0.12 * size);
        icon.stroke(new Arc2D.Double(0.1 * size, 0.1 * size, 0.8 * size, 0.8 * size, 30, 290, Arc2D.OPEN), pen);
        icon.stroke(path(size, 0.9, 0.02, 0.88, 0.34, 0.56, 0.32), pen);
        return icon;
    }

    /** A scale of millimetres, whose baseline is exactly {@code length} long. */
    static Drawing ruler(int length, double height) {
        Drawing ruler = new Drawing(length, height);
        Pen pen = Pen.solid(Colour.INK, 0.15);
        ruler.line(0, height, length, height, pen);
        for (int at = 0; at <= length; at++) {
            double tick = at % 10 == 0 ? 1 : at % 5 == 0 ? 0.65 : 0.35;
            ruler.line(at, height, at, height * (1 - tick), pen);
        }
        return ruler;
    }

    /** A line through points given as x, y, x, y… in units of {@code size}. */
    static Path2D path(double size, double... points) {
        Path2D path = new Path2D.Double();
        path.moveTo(points[0] * size, points[1] * size);
        for (int at = 2; at < points.length; at += 2) {
            path.lineTo(points[at] * size, points[at + 1] * size);
        }
        return path;
    }
}
