package org.letterworks.service.running;

import io.opentelemetry.api.OpenTelemetry;
import io.opentelemetry.api.trace.Span;
import io.opentelemetry.api.trace.SpanKind;
import io.opentelemetry.api.trace.StatusCode;
import io.opentelemetry.api.trace.propagation.W3CTraceContextPropagator;
import io.opentelemetry.context.Context;
import io.opentelemetry.context.Scope;
import io.opentelemetry.context.propagation.TextMapGetter;
import jakarta.inject.Singleton;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/** Carries a trace across the places where work rests in a table or a topic, as a W3C {@code traceparent}. */
@Singleton
public class Traces {
    public static final String HEADER = "traceparent";

    private static final TextMapGetter<String> PARENT_ALONE = new TextMapGetter<>() {
        @Override
        public Iterable<String> keys(String parent) {
            return List.of(HEADER);
        }

        @Override
        public @Nullable String get(@Nullable String parent, String key) {
            return HEADER.equals(key) ? parent : null;
        }
    };

    private final OpenTelemetry telemetry;

    Traces(OpenTelemetry telemetry) {
        this.telemetry = telemetry;
    }

    public static @Nullable String current() {
        return parentOf(Span.current());
    }

    public static @Nullable String parentOf(Span span) {
        Map<String, String> headers = new HashMap<>();
        W3CTraceContextPropagator.getInstance()
                .inject(Context.root().with(span), headers, (unused, name, value) -> headers.put(name, value));
        return headers.get(HEADER);
    }

    /** Starts a span that the caller must end. */
    public Span start(String name, SpanKind kind, @Nullable String parent) {
        return telemetry
                .getTracer("letterworks")
                .spanBuilder(name)
                .setSpanKind(kind)
                .setParent(W3CTraceContextPropagator.getInstance().extract(Context.root(), parent, PARENT_ALONE))
                .startSpan();
    }

    public void within(String name, SpanKind kind, @Nullable String parent, Runnable work) {
        Span span = start(name, kind, parent);
        try (Scope ignored = span.makeCurrent()) {
            work.run();
        } catch (RuntimeException fault) {
            span.setStatus(StatusCode.ERROR).recordException(fault);
            throw fault;
        } finally {
            span.end();
        }
    }
}
