package org.letterworks.service.api;

import io.quarkus.smallrye.openapi.OpenApiFilter;
import java.lang.reflect.ParameterizedType;
import java.lang.reflect.RecordComponent;
import java.lang.reflect.Type;
import java.util.Arrays;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.eclipse.microprofile.openapi.OASFactory;
import org.eclipse.microprofile.openapi.OASFilter;
import org.eclipse.microprofile.openapi.models.OpenAPI;
import org.eclipse.microprofile.openapi.models.media.Schema;
import org.jboss.jandex.ClassInfo;
import org.jboss.jandex.IndexView;
import org.jspecify.annotations.Nullable;

/**
 * Marks as nullable, in the OpenAPI document, what is {@link Nullable} in the records. The scanner does not read
 * JSpecify, and a client generated from a document without these marks would refuse real answers.
 */
@OpenApiFilter(stages = OpenApiFilter.RunStage.BUILD)
public class NullableFields implements OASFilter {
    private final Set<Class<?>> records = new HashSet<>();

    public NullableFields(IndexView index) throws ClassNotFoundException {
        for (ClassInfo type : index.getKnownClasses()) {
            String name = type.name().toString();
            if (type.isRecord() && name.startsWith("org.letterworks.")) {
                collect(Class.forName(name, false, Thread.currentThread().getContextClassLoader()));
            }
        }
    }

    @Override
    public void filterOpenAPI(OpenAPI document) {
        Map<String, Schema> schemas = document.getComponents() == null
                ? null
                : document.getComponents().getSchemas();
        if (schemas != null) {
            schemas.forEach((name, schema) -> recordOf(name, schema).ifPresent(record -> mark(record, schema)));
        }
    }

    /** The plain libraries are not indexed, so their records are found through the fields that hold them. */
    private void collect(Type type) {
        if (type instanceof ParameterizedType generic) {
            collect(generic.getRawType());
            Arrays.stream(generic.getActualTypeArguments()).forEach(this::collect);
        } else if (type instanceof Class<?> plain && plain.isRecord() && records.add(plain)) {
            Arrays.stream(plain.getRecordComponents()).forEach(field -> collect(field.getGenericType()));
        }
    }

    /** A schema is named for its record, perhaps with type arguments after it, and has the same fields. */
    private Optional<Class<?>> recordOf(String name, Schema schema) {
        Map<String, Schema> properties = schema.getProperties();
        return records.stream()
                .filter(record -> properties != null && name.startsWith(nameOf(record)))
                .filter(record -> Arrays.stream(record.getRecordComponents())
                        .allMatch(field -> properties.containsKey(field.getName())))
                .max(Comparator.<Class<?>>comparingInt(record -> record.getRecordComponents().length)
                        .thenComparing(Class::getName));
    }

    private static String nameOf(Class<?> record) {
        var given = record.getAnnotation(org.eclipse.microprofile.openapi.annotations.media.Schema.class);
        return given == null || given.name().isEmpty() ? record.getSimpleName() : given.name();
    }

    private static void mark(Class<?> record, Schema schema) {
        for (RecordComponent field : record.getRecordComponents()) {
            Schema property = schema.getProperties().get(field.getName());
            if (property == null || !field.getAnnotatedType().isAnnotationPresent(Nullable.class)) {
                continue;
            }
            if (property.getRef() == null) {
                property.addType(Schema.SchemaType.NULL);
            } else {
                Schema nothing = OASFactory.createSchema().addType(Schema.SchemaType.NULL);
                property.anyOf(List.of(OASFactory.createSchema().ref(property.getRef()), nothing))
                        .setRef(null);
            }
        }
    }
}
