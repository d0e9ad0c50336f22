package org.letterworks.printkit;

import java.awt.geom.Path2D;
import java.awt.geom.Point2D;
import java.awt.geom.Rectangle2D;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import org.apache.pdfbox.Loader;
import org.apache.pdfbox.contentstream.PDFGraphicsStreamEngine;
import org.apache.pdfbox.cos.COSName;
import org.apache.pdfbox.pdmodel.PDDocument;
import org.apache.pdfbox.pdmodel.PDPage;
import org.apache.pdfbox.pdmodel.font.PDFont;
import org.apache.pdfbox.pdmodel.font.PDType0Font;
import org.apache.pdfbox.pdmodel.graphics.image.PDImage;
import org.apache.pdfbox.util.Matrix;
import org.apache.pdfbox.util.Vector;

/** A PDF as a printer would see it, in millimetres from each page's top left. Knows nothing of how it was drawn. */
record Printout(List<Page> pages) {

    private static final double MM = 25.4 / 72;

    /** {@code inked} says that an embedded font has an outline for it. */
    record Glyph(String text, Point2D at, double size, boolean inked) {}

    record Line(Rectangle2D bounds, boolean dashed, double width) {}

    record Page(double width, double height, List<Glyph> glyphs, List<Line> lines, List<Rectangle2D> images) {

        String text() {
            return glyphs.stream().map(Glyph::text).collect(Collectors.joining());
        }

        /** The text in an area that is set larger, or no larger, than a size. */
        String text(Rectangle2D area, double size, boolean larger) {
            return glyphs.stream()
                    .filter(glyph -> area.contains(glyph.at()) && (glyph.size() > size) == larger)
                    .map(Glyph::text)
                    .collect(Collectors.joining());
        }
    }

    String text() {
        return pages.stream().map(Page::text).collect(Collectors.joining("\n"));
    }

    static Printout read(byte[] pdf) {
        try (PDDocument document = Loader.loadPDF(pdf)) {
            List<Page> pages = new ArrayList<>();
            for (PDPage page : document.getPages()) {
                Reader reader = new Reader(page);
                reader.processPage(page);
                pages.add(reader.page);
            }
            return new Printout(pages);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private static final class Reader extends PDFGraphicsStreamEngine {
        private final Page page;
        private final Path2D path = new Path2D.Double();

        Reader(PDPage source) {
            super(source);
            page = new Page(
                    source.getMediaBox().getWidth() * MM,
                    source.getMediaBox().getHeight() * MM,
                    new ArrayList<>(),
                    new ArrayList<>(),
                    new ArrayList<>());
        }

        private Point2D onPaper(double x, double y) {
            return new Point2D.Double(x * MM, page.height() - y * MM);
        }

        @Override
        protected void showGlyph(Matrix at, PDFont font, int code, Vector displacement) throws IOException {
            PDType0Font composite = (PDType0Font) font;
            boolean inked = font.isEmbedded()
                    && composite.codeToGID(code) != 0
                    && !composite.getPath(code).getBounds2D().isEmpty();
            page.glyphs()
                    .add(new Glyph(
                            font.toUnicode(code),
                            onPaper(at.getTranslateX(), at.getTranslateY()),
                            Math.abs(at.getScalingFactorX()) * MM,
                            inked));
        }

        @Override
        public void drawImage(PDImage image) throws IOException {
            image.getImage();
            Matrix at = getGraphicsState().getCurrentTransformationMatrix();
            Rectangle2D bounds = new Rectangle2D.Double();
            bounds.setFrameFromDiagonal(
                    onPaper(at.getTranslateX(), at.getTranslateY()),
                    onPaper(at.getTranslateX() + at.getScaleX(), at.getTranslateY() + at.getScaleY()));
            page.images().add(bounds);
        }

        @Override
        public void strokePath() {
            boolean dashed = getGraphicsState().getLineDashPattern().getDashArray().length > 0;
            page.lines()
                    .add(new Line(path.getBounds2D(), dashed, getGraphicsState().getLineWidth()));
            path.reset();
        }

        @Override
        public void moveTo(float x, float y) {
            path.moveTo(onPaper(x, y).getX(), onPaper(x, y).getY());
        }

        @Override
        public void lineTo(float x, float y) {
            path.lineTo(onPaper(x, y).getX(), onPaper(x, y).getY());
        }

        @Override
        public void curveTo(float x1, float y1, float x2, float y2, float x3, float y3) {
            lineTo(x3, y3);
        }

        @Override
        public Point2D getCurrentPoint() {
            return new Point2D.Double();
        }

        @Override
        public void fillPath(int windingRule) {
            path.reset();
        }

        @Override
        public void closePath() {}

        @Override
        public void endPath() {}

        @Override
        public void clip(int windingRule) {}

        @Override
        public void appendRectangle(Point2D a, Point2D b, Point2D c, Point2D d) {}

        @Override
        public void fillAndStrokePath(int windingRule) {}

        @Override
        public void shadingFill(COSName name) {}
    }
}
