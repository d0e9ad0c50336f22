package org.letterworks.design.kit;

import org.eclipse.microprofile.openapi.annotations.enums.SchemaType;
import org.eclipse.microprofile.openapi.annotations.media.Schema;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;

/** The query parameter that says which cards come first. */
public class OrderQuery {
    @RestQuery
    @Parameter(
            description =
                    "Which words come first. The default, pictured, is easiest with the words that have a picture ahead",
            schema =
                    @Schema(
                            type = SchemaType.STRING,
                            enumeration = {"pictured", "easiest", "commonest"}))
    public @Nullable String order;

    Deck.Order chosen() {
        return Choices.of("order", order, Deck.Order.PICTURED);
    }
}
