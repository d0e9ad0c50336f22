package org.letterworks.cubes.design;

import java.util.Arrays;
import java.util.Locale;
import java.util.stream.Collectors;
import org.letterworks.cubes.spelling.CubeException;

/** The ways to design cubes. All but the search are the paper's. */
public enum Method {
    SEARCH,
    LF,
    VL,
    LF_OPT,
    VL_OPT;

    /** The name that users know, such as {@code lf-opt}. */
    public String id() {
        return name().toLowerCase(Locale.ROOT).replace('_', '-');
    }

    public static Method of(String id) {
        return Arrays.stream(values())
                .filter(method -> method.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new CubeException("There is no method \"%s\". Choose from %s."
                        .formatted(id, Arrays.stream(values()).map(Method::id).collect(Collectors.joining(", ")))));
    }
}
