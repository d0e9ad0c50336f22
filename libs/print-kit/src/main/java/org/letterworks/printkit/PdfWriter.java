package org.letterworks.printkit;

import java.awt.Shape;
import java.awt.geom.AffineTransform;
import java.awt.geom.PathIterator;
import java.awt.geom.Rectangle2D;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.PDPageContentStream;
import org.apache.pdfbox.pdmodel.common.PDRectangle;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.color.PDColor;
import org.apache.pdfbox.pdmodel.graphics.color.PDDeviceRGB;
import org.apache.pdfbox.pdmodel.graphics.image.PDImageXObject;
import org.apache.pdfbox.pdmodel.interactive.viewerpreferences.PDViewerPreferences;
import org.apache.pdfbox.util.Matrix;

/** Writes drawings as the pages of a PDF, with real text in embedded subsets of the fonts. */
final class PdfWriter {

    private static final float POINTS_PER_MM = 72 / 25.4f;

    private final PDDocument document;
    private final Map<Typeface, PDFont> fonts = new HashMap<>();

    private PdfWriter(PDDocument document) {
        this.document = document;
    }

    static byte[] write(String title, String language, List<Drawing> pages) throws IOException {
        try (PDDocument document = new PDDocument()) {
            // The id would come from the clock. Without that, the same kit is the same bytes, as its ETag says.
            document.setDocumentId(0L);
            document.getDocumentInformation().setTitle(title);
            document.getDocumentInformation().setCreator("Letterworks");
            document.getDocumentCatalog().setLanguage(language);
            // Asks the print dialog not to shrink the page, which would shrink the cubes.
            PDViewerPreferences preferences = new PDViewerPreferences();
            preferences.setPrintScaling(PDViewerPreferences.PRINT_SCALING.None);
            document.getDocumentCatalog().setViewerPreferences(preferences);
            PdfWriter writer = new PdfWriter(document);
            for (Drawing page : pages) {
                writer.add(page);
            }
            ByteArrayOutputStream out = new ByteArrayOutputStream();
            document.save(out);
            return out.toByteArray();
        }
    }

    private void add(Drawing drawing) throws IOException {
        float height = (float) drawing.height * POINTS_PER_MM;
        PDPage page = new PDPage(new PDRectangle((float) drawing.width * POINTS_PER_MM, height));
        document.addPage(page);
        try (PDPageContentStream out = new PDPageContentStream(document, page)) {
            out.transform(new Matrix(POINTS_PER_MM, 0, 0, -POINTS_PER_MM, 0, height));
            out.setLineJoinStyle(1);
            for (Mark mark : drawing.marks()) {
                if (mark instanceof Mark.Fill fill) {
                    out.setNonStrokingColor(colour(fill.colour()));
                    trace(out, fill.shape());
                    out.fill();
                } else if (mark instanceof Mark.Stroke stroke) {
                    stroke(out, stroke);
                } else if (mark instanceof Mark.Text text) {
                    text(out, text);
                } else if (mark instanceof Mark.Image image) {
                    Rectangle2D at = image.bounds();
                    out.drawImage(
                            PDImageXObject.createFromByteArray(
                                    document, image.picture().bytes(), "picture"),
                            new Matrix(new AffineTransform(
                                    at.getWidth(), 0, 0, -at.getHeight(), at.getX(), at.getMaxY())));
                }
            }
        }
    }

    private static void stroke(PDPageContentStream out, Mark.Stroke stroke) throws IOException {
        Mark.Pen pen = stroke.pen();
        out.setStrokingColor(colour(pen.colour()));
        out.setLineWidth((float) pen.width());
        out.setLineDashPattern(pen.dash() == 0 ? new float[0] : new float[] {(float) pen.dash()}, 0);
        trace(out, stroke.shape());
        out.stroke();
    }

    private void text(PDPageContentStream out, Mark.Text text) throws IOException {
        out.setNonStrokingColor(colour(text.colour()));
        out.beginText();
        Typeface current = null;
        for (Lettering.Sort sort : text.lettering().sorts()) {
            if (sort.typeface() != current) {
                current = sort.typeface();
                out.setFont(font(current), 1);
            }
            AffineTransform at = new AffineTransform(text.placement());
            at.translate(sort.x(), sort.y());
            at.scale(1, -1);
            out.setTextMatrix(new Matrix(at));
            out.showText(Character.toString(sort.codePoint()));
        }
        out.endText();
    }

    private PDFont font(Typeface typeface) throws IOException {
        PDFont font = fonts.get(typeface);
        if (font == null) {
            font = PDType0Font.load(document, typeface.parse(), true);
            fonts.put(typeface, font);
        }
        return font;
    }

    /** Shapes are made of lines and cubic curves; only glyph outlines, which are not traced, have quadratic ones. */
    private static void trace(PDPageContentStream out, Shape shape) throws IOException {
        float[] at = new float[6];
        for (PathIterator path = shape.getPathIterator(null); !path.isDone(); path.next()) {
            switch (path.currentSegment(at)) {
                case PathIterator.SEG_MOVETO -> out.moveTo(at[0], at[1]);
                case PathIterator.SEG_LINETO -> out.lineTo(at[0], at[1]);
                case PathIterator.SEG_CUBICTO -> out.curveTo(at[0], at[1], at[2], at[3], at[4], at[5]);
                case PathIterator.SEG_CLOSE -> out.closePath();
                default -> throw new IllegalArgumentException("A quadratic curve cannot be written to a PDF.");
            }
        }
    }

    private static PDColor colour(Colour colour) {
        int rgb = colour.rgb;
        return new PDColor(
                new float[] {(rgb >> 16) / 255f, ((rgb >> 8) & 0xFF) / 255f, (rgb & 0xFF) / 255f},
                PDDeviceRGB.INSTANCE);
    }
}
