package org.letterworks.system.contracts;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.ArrayList;
import java.util.List;
import java.util.Set;

/** Compares two versions of a schema document, of which the later may only add. */
final class Promises {
    private static final Set<String> WORDING = Set.of("description", "summary", "title", "example", "examples");

    private Promises() {}

    /** The places where {@code current} lacks or changes something of {@code released}. */
    static List<String> broken(JsonNode released, JsonNode current) {
        List<String> places = new ArrayList<>();
        compare("", released, current, places);
        return places;
    }

    private static void compare(String place, JsonNode released, JsonNode current, List<String> broken) {
        if (released.isObject() && current.isObject()) {
            released.properties().forEach(field -> {
                if (place.endsWith("/properties") || !WORDING.contains(field.getKey())) {
                    compare(place + "/" + field.getKey(), field.getValue(), current.path(field.getKey()), broken);
                }
            });
        } else if (place.endsWith("/enum")) {
            if (!current.valueStream()
                    .toList()
                    .containsAll(released.valueStream().toList())) {
                broken.add(place);
            }
        } else if (released.isArray() && current.isArray() && released.size() == current.size()) {
            for (int index = 0; index < released.size(); index++) {
                compare(place + "/" + index, released.get(index), current.get(index), broken);
            }
        } else if (!released.equals(current)) {
            broken.add(place);
        }
    }
}
