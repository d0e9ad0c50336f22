package org.letterworks.printkit;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Line2D;
import java.awt.geom.Rectangle2D;
import java.awt.geom.RoundRectangle2D;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;

/** A page or a piece of one, as marks that the PDF and SVG writers both read. Millimetres, from the top left. */
final class Drawing {

    final double width;
    final double height;
    private final List<Mark> marks = new ArrayList<>();

    Drawing(double width, double height) {
        this.width = width;
        this.height = height;
    }

    static Shape rounded(double x, double y, double width, double height, double radius) {
        return new RoundRectangle2D.Double(x, y, width, height, 2 * radius, 2 * radius);
    }

    List<Mark> marks() {
        return Collections.unmodifiableList(marks);
    }

    void fill(Shape shape, Colour colour) {
        marks.add(new Mark.Fill(shape, colour));
    }

    void stroke(Shape shape, Mark.Pen pen) {
        marks.add(new Mark.Stroke(shape, pen));
    }

    void line(double fromX, double fromY, double toX, double toY, Mark.Pen pen) {
        stroke(new Line2D.Double(fromX, fromY, toX, toY), pen);
    }

    void text(Lettering lettering, double left, double baseline, double size, Colour colour) {
        marks.add(new Mark.Text(lettering, new AffineTransform(size, 0, 0, size, left, baseline), colour));
    }

    void centred(Lettering lettering, double middle, double baseline, double size, Colour colour) {
        text(lettering, middle - lettering.ink().getCenterX() * size, baseline, size, colour);
    }

    /** Text with the middle of its ink at a point. */
    void around(Lettering lettering, double x, double y, double size, Colour colour) {
        centred(lettering, x, y - lettering.ink().getCenterY() * size, size, colour);
    }

    /** A picture, as large as fits in the middle of the frame. */
    void image(Picture picture, Rectangle2D frame) {
        double scale = Math.min(frame.getWidth() / picture.width(), frame.getHeight() / picture.height());
        double across = scale * picture.width();
        double down = scale * picture.height();
        marks.add(new Mark.Image(
                picture,
                new Rectangle2D.Double(frame.getCenterX() - across / 2, frame.getCenterY() - down / 2, across, down)));
    }

    void place(Drawing piece, double left, double top) {
        place(piece, AffineTransform.getTranslateInstance(left, top));
    }

    void place(Drawing piece, AffineTransform at) {
        piece.marks.forEach(mark -> marks.add(mark.moved(at)));
    }
}
