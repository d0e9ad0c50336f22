package org.letterworks.service.messaging;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.jspecify.annotations.Nullable;
import org.letterworks.service.api.JsonFaults;
import org.letterworks.service.running.Traces;
import org.letterworks.service.storage.StoredJson;

/** An incoming CloudEvent, in structured mode (all in the value) or binary mode (attributes in {@code ce_} headers). */
record Envelope(String source, String id, @Nullable String traceParent, JsonNode data) {
    /** The record will never be understood, however often it is tried. */
    static final class Unreadable extends RuntimeException {
        private static final long serialVersionUID = 1L;

        Unreadable(String reason) {
            super(reason, null, false, false);
        }
    }

    static Envelope open(Map<String, String> headers, byte[] value) {
        JsonNode json;
        try {
            json = StoredJson.MAPPER.readTree(value);
        } catch (JsonProcessingException e) {
            throw new Unreadable(JsonFaults.describe(e));
        } catch (IOException e) {
            throw new Unreadable("The value is not UTF-8 JSON.");
        }
        boolean binary = headers.containsKey("ce_specversion");
        UnaryOperator<String> attribute = name -> binary
                ? headers.getOrDefault("ce_" + name, "")
                : json.path(name).asText("");
        for (String name : new String[] {"specversion", "id", "source"}) {
            if (attribute.apply(name).isEmpty()) {
                throw new Unreadable("The record is not a CloudEvent: it has no " + name + ".");
            }
        }
        JsonNode data = binary ? json : json.path("data");
        if (!data.isObject()) {
            throw new Unreadable("The event's data is not a JSON object.");
        }
        String traceParent = headers.getOrDefault(Traces.HEADER, attribute.apply(Traces.HEADER));
        return new Envelope(attribute.apply("source"), attribute.apply("id"), traceParent, data);
    }

    <E> E dataAs(Class<E> type) {
        try {
            return StoredJson.MAPPER.treeToValue(data, type);
        } catch (JsonProcessingException e) {
            throw new Unreadable(JsonFaults.describe(e));
        }
    }
}
