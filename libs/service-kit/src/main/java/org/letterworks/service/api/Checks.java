package org.letterworks.service.api;

import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;

/** Checks of a request's fields, each refusing with the field's name. */
public final class Checks {
    private Checks() {}

    public static <T> T required(String field, @Nullable T value) {
        if (value == null) {
            throw Problem.unprocessable("The field %s is missing. Add it.".formatted(field));
        }
        return value;
    }

    public static int between(String field, int value, int least, int most) {
        if (value < least || value > most) {
            throw Problem.unprocessable("%s is %d. It must be from %d to %d.".formatted(field, value, least, most));
        }
        return value;
    }

    /** The value if one was given, else the default. */
    public static int between(String field, @Nullable Integer value, int least, int most, int otherwise) {
        return value == null ? otherwise : between(field, value, least, most);
    }
}
