package org.letterworks.wordchain.tables;

import java.util.List;
import java.util.Locale;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.jspecify.annotations.Nullable;
import org.letterworks.chains.drawing.Drawing;

/**
 * A graph as JSON.
 *
 * @param cutBy the limit that it reached: nodes, edges or depth; null if it is whole
 */
@Schema(name = "ChainDrawing")
public record GraphBody(
        List<Drawing.Node> nodes,
        List<Drawing.Edge> edges,
        boolean truncated,
        @Nullable String cutBy,
        Drawing.Limits limits) {

    static GraphBody of(Drawing drawing, Drawing.Limits limits) {
        String cutBy = drawing.cut() == null ? null : drawing.cut().name().toLowerCase(Locale.ROOT);
        return new GraphBody(drawing.nodes(), drawing.edges(), cutBy != null, cutBy, limits);
    }
}
