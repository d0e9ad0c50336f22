package org.letterworks.printkit;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.Path2D;
import java.awt.geom.PathIterator;
import java.io.StringWriter;
import java.math.BigDecimal;
import java.util.Locale;
import javax.xml.stream.XMLOutputFactory;
import javax.xml.stream.XMLStreamException;
import javax.xml.stream.XMLStreamWriter;

/** Writes a drawing of lines and letters as SVG, one unit to the millimetre. */
final class SvgWriter {

    /** Indexed by PathIterator's segment types. */
    private static final String COMMANDS = "MLQCZ";

    private static final int[] COORDINATES = {2, 2, 4, 6, 0};

    private SvgWriter() {}

    static String write(String title, Drawing drawing) {
        StringWriter text = new StringWriter();
        try {
            XMLStreamWriter out = XMLOutputFactory.newDefaultFactory().createXMLStreamWriter(text);
            out.writeStartElement("svg");
            out.writeDefaultNamespace("http://www.w3.org/2000/svg");
            out.writeAttribute("width", number(drawing.width) + "mm");
            out.writeAttribute("height", number(drawing.height) + "mm");
            out.writeAttribute("viewBox", "0 0 " + number(drawing.width) + " " + number(drawing.height));
            out.writeAttribute("stroke-linejoin", "round");
            out.writeStartElement("title");
            out.writeCharacters(legal(title));
            out.writeEndElement();
            for (Mark mark : drawing.marks()) {
                out.writeCharacters("\n");
                write(out, mark);
            }
            out.writeEndElement();
            out.close();
        } catch (XMLStreamException e) {
            throw new IllegalStateException(e);
        }
        return text + "\n";
    }

    private static void write(XMLStreamWriter out, Mark mark) throws XMLStreamException {
        out.writeEmptyElement("path");
        if (mark instanceof Mark.Fill fill) {
            out.writeAttribute("fill", colour(fill.colour()));
            out.writeAttribute("d", path(fill.shape()));
        } else if (mark instanceof Mark.Stroke stroke) {
            Mark.Pen pen = stroke.pen();
            if (pen.equals(Mark.Pen.CUT) || pen.equals(Mark.Pen.FOLD)) {
                out.writeAttribute("class", pen.equals(Mark.Pen.CUT) ? "cut" : "fold");
            }
            out.writeAttribute("fill", "none");
            out.writeAttribute("stroke", colour(pen.colour()));
            out.writeAttribute("stroke-width", number(pen.width()));
            if (pen.dash() > 0) {
                out.writeAttribute("stroke-dasharray", number(pen.dash()));
            }
            out.writeAttribute("d", path(stroke.shape()));
        } else if (mark instanceof Mark.Text text) {
            out.writeAttribute("role", "img");
            out.writeAttribute("aria-label", legal(text.lettering().text()));
            out.writeAttribute("fill", colour(text.colour()));
            out.writeAttribute("d", path(outline(text)));
        } else {
            throw new IllegalArgumentException("A net has no pictures.");
        }
    }

    private static Shape outline(Mark.Text text) {
        Path2D outline = new Path2D.Double();
        for (Lettering.Sort sort : text.lettering().sorts()) {
            AffineTransform at = new AffineTransform(text.placement());
            at.translate(sort.x(), sort.y());
            outline.append(sort.typeface().outline(sort.codePoint()).getPathIterator(at), false);
        }
        return outline;
    }

    private static String path(Shape shape) {
        StringBuilder data = new StringBuilder();
        double[] at = new double[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            int segment = path.currentSegment(at);
            data.append(COMMANDS.charAt(segment));
            for (int index = 0; index < COORDINATES[segment]; index++) {
                data.append(index == 0 ? "" : " ").append(number(at[index]));
            }
        }
        return data.toString();
    }

    private static String number(double value) {
        return BigDecimal.valueOf(Math.round(value * 100), 2)
                .stripTrailingZeros()
                .toPlainString();
    }

    private static String colour(Colour colour) {
        return String.format(Locale.ROOT, "#%06x", colour.rgb);
    }

    /** XML has no way to write these characters, and the stream writer does not check for them. */
    private static String legal(String text) {
        return text.replaceAll("[\\p{Cc}\\p{Cs}\\x{FFFE}\\x{FFFF}]", " ");
    }
}
