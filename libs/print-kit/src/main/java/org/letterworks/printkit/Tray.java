package org.letterworks.printkit;

import java.awt.geom.Path2D;
import java.awt.geom.Rectangle2D;
import java.util.ArrayList;
import java.util.List;
import org.letterworks.printkit.Mark.Pen;

/** A row of places, one for each cube. Where a page is too short, it comes in strips that glue end to end. */
final class Tray {

    private static final double PLAY = 2;
    private static final double RIM = 4;
    private static final double TAB = 9;

    private final Press press;
    private final double place;
    private final double pitch;

    Tray(Press press) {
        this.press = press;
        this.place = press.options().edge() + PLAY;
        this.pitch = place + PLAY;
    }

    List<Drawing> pages(Drawing area) {
        int cubes = press.kit().cubes().size();
        int strips = (int) Math.ceil(cubes / Math.floor((area.width - TAB) / pitch));
        int each = (cubes + strips - 1) / strips;
        List<Drawing> pieces = new ArrayList<>();
        for (int first = 0; first < cubes; first += each) {
            Drawing strip = new Drawing(each * pitch + TAB, place + 2 * RIM);
            draw(strip, first, Math.min(each, cubes - first), first + each < cubes);
            pieces.add(strip);
        }
        return Grid.pages(pieces, area, 6);
    }

    private void draw(Drawing strip, int first, int count, boolean continues) {
        double length = count * pitch;
        Rectangle2D board = new Rectangle2D.Double(0, 0, length, strip.height);
        strip.fill(board, Colour.WASH);
        for (int at = 0; at < count; at++) {
            double left = at * pitch + PLAY / 2;
            strip.fill(Drawing.rounded(left, RIM, place, place, 2), Colour.WHITE);
            strip.stroke(Drawing.rounded(left, RIM, place, place, 2), Pen.solid(Colour.CONSONANT_FRAME, 0.4));
            // Places have no numbers, which would be taken for those of the cubes.
            Drawing sign = new Drawing(place, place);
            if (first + at == 0) {
                sign.fill(Icons.path(place, 0.42, 0.38, 0.62, 0.5, 0.42, 0.62), Colour.CONSONANT_FRAME);
            } else {
                sign.stroke(Icons.path(place, 0.46, 0.42, 0.54, 0.5, 0.46, 0.58), Pen.solid(Colour.RULE, 0.02 * place));
            }
            strip.place(sign, left, RIM);
        }
        Path2D outline = Icons.path(1, length, strip.height, 0, strip.height, 0, 0, length, 0);
        if (continues) {
            Path2D tab =
                    Icons.path(1, length, 0, length + TAB, RIM, length + TAB, strip.height - RIM, length, strip.height);
            strip.fill(tab, Colour.TAB);
            outline.append(tab, true);
        }
        outline.closePath();
        strip.stroke(outline, Pen.CUT);
    }
}
