package org.letterworks.printkit;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Rectangle2D;

/** One thing drawn, in millimetres from the top left. */
sealed interface Mark {

    /** The same mark, moved or turned; the transform must not scale. */
    Mark moved(AffineTransform by);

    Rectangle2D bounds();

    record Fill(Shape shape, Colour colour) implements Mark {
        @Override
        public Mark moved(AffineTransform by) {
            return new Fill(by.createTransformedShape(shape), colour);
        }

        @Override
        public Rectangle2D bounds() {
            return shape.getBounds2D();
        }
    }

    /** A line along a shape; {@code dash} is the length of each dash and gap, or 0 for a solid line. */
    record Pen(Colour colour, double width, double dash) {
        static final Pen CUT = new Pen(Colour.INK, 0.3, 0);
        static final Pen FOLD = new Pen(Colour.MUTED, 0.2, 1.2);
        static final Pen HAIRLINE = new Pen(Colour.RULE, 0.25, 0);

        static Pen solid(Colour colour, double width) {
            return new Pen(colour, width, 0);
        }
    }

    record Stroke(Shape shape, Pen pen) implements Mark {
        @Override
        public Mark moved(AffineTransform by) {
            return new Stroke(by.createTransformedShape(shape), pen);
        }

        @Override
        public Rectangle2D bounds() {
            return shape.getBounds2D();
        }
    }

    /** {@code placement} takes the lettering's ems to millimetres. */
    record Text(Lettering lettering, AffineTransform placement, Colour colour) implements Mark {
        @Override
        public Mark moved(AffineTransform by) {
            AffineTransform both = new AffineTransform(by);
            both.concatenate(placement);
            return new Text(lettering, both, colour);
        }

        @Override
        public Rectangle2D bounds() {
            return placement.createTransformedShape(lettering.ink()).getBounds2D();
        }
    }

    /** Always upright. */
    record Image(Picture picture, Rectangle2D bounds) implements Mark {
        @Override
        public Mark moved(AffineTransform by) {
            return new Image(picture, by.createTransformedShape(bounds).getBounds2D());
        }
    }
}
