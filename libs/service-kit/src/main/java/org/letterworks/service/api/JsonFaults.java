package org.letterworks.service.api;

import com.fasterxml.jackson.core.JsonLocation;
import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.core.exc.InputCoercionException;
import com.fasterxml.jackson.databind.JsonMappingException;
import com.fasterxml.jackson.databind.exc.InvalidNullException;
import com.fasterxml.jackson.databind.exc.MismatchedInputException;
import com.fasterxml.jackson.databind.exc.UnrecognizedPropertyException;
import java.util.Arrays;
import java.util.Collection;
import java.util.Set;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.storage.StoredJson;

/** Says what is wrong with JSON in the caller's terms: fields and values, not Java classes. */
public final class JsonFaults {
    private static final Set<Class<?>> WHOLE = Set.of(int.class, Integer.class, long.class, Long.class);

    private JsonFaults() {}

    public static String describe(JsonProcessingException fault) {
        if (fault.getCause() instanceof Problem problem) {
            return problem.detail();
        }
        if (!(fault instanceof JsonMappingException mapping)) {
            return broken(fault);
        }
        String field = pathOf(mapping);
        if (fault instanceof UnrecognizedPropertyException unknown) {
            String known = unknown.getKnownPropertyIds().stream()
                    .map(String::valueOf)
                    .sorted()
                    .collect(Collectors.joining(", "));
            return "The field %s is not known. The fields are: %s.".formatted(Problem.quote(field), known);
        }
        String subject = field.isEmpty() ? "The body" : "The field " + Problem.quote(field);
        if (fault instanceof InvalidNullException) {
            return subject + " must not be null.";
        }
        if (fault instanceof MismatchedInputException mismatch) {
            return "%s must be %s.".formatted(subject, expected(mismatch.getTargetType()));
        }
        if (fault.getCause() instanceof InputCoercionException) {
            return subject + " is too large a number.";
        }
        if (fault.getCause() instanceof JsonProcessingException syntax) {
            return broken(syntax);
        }
        Throwable cause = fault.getCause();
        return "%s cannot be used: %s"
                .formatted(subject, cause == null ? fault.getOriginalMessage() : cause.getMessage());
    }

    private static String broken(JsonProcessingException fault) {
        JsonLocation at = fault.getLocation();
        String where = at == null ? "" : " at line %d, column %d".formatted(at.getLineNr(), at.getColumnNr());
        String why = fault.getOriginalMessage().replaceFirst("(?s)( \\((start marker|for ).*|: was expecting.*)", "");
        return "The body is not valid JSON%s: %s.".formatted(where, why);
    }

    private static String pathOf(JsonMappingException fault) {
        StringBuilder path = new StringBuilder();
        for (JsonMappingException.Reference step : fault.getPath()) {
            if (step.getFieldName() != null) {
                path.append(path.isEmpty() ? "" : ".").append(step.getFieldName());
            } else if (step.getIndex() >= 0) {
                path.append('[').append(step.getIndex()).append(']');
            }
        }
        return path.toString();
    }

    static String expected(@Nullable Class<?> type) {
        if (type == null) {
            return "of another type";
        }
        if (type.isEnum()) {
            return Arrays.stream(type.getEnumConstants())
                    .map(StoredJson::write)
                    .collect(Collectors.joining(", ", "one of ", ""));
        }
        if (WHOLE.contains(type)) {
            return "a whole number";
        }
        if (type == boolean.class || type == Boolean.class) {
            return "true or false";
        }
        if (type.isPrimitive() || Number.class.isAssignableFrom(type)) {
            return "a number";
        }
        if (type.isArray() || Collection.class.isAssignableFrom(type)) {
            return "an array";
        }
        return type == String.class ? "a string" : "one JSON object";
    }
}
