package org.letterworks.system.operations;

import com.sun.net.httpserver.HttpExchange;
import io.opentelemetry.proto.collector.trace.v1.ExportTraceServiceRequest;
import io.opentelemetry.proto.trace.v1.ResourceSpans;
import java.io.IOException;
import java.util.HexFormat;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import org.letterworks.system.Loopback;

/** Takes spans over OTLP. Only a trace that a test starts is sampled. */
public final class TraceCollector {
    private final Map<String, Set<String>> spansByTrace = new ConcurrentHashMap<>();
    private final String url = Loopback.serve(this::collect);

    public Map<String, String> settings() {
        return Map.of(
                "QUARKUS_OTEL_SDK_DISABLED", "false",
                "QUARKUS_OTEL_EXPORTER_OTLP_ENDPOINT", url,
                "QUARKUS_OTEL_EXPORTER_OTLP_PROTOCOL", "http/protobuf",
                "QUARKUS_OTEL_TRACES_SAMPLER_ARG", "0",
                "QUARKUS_OTEL_BSP_SCHEDULE_DELAY", "500ms");
    }

    /** Each span of a trace so far, as "service: name". */
    Set<String> spans(String traceId) {
        return spansByTrace.computeIfAbsent(traceId, unused -> ConcurrentHashMap.newKeySet());
    }

    private void collect(HttpExchange exchange) throws IOException {
        try (exchange) {
            for (ResourceSpans source : ExportTraceServiceRequest.parseFrom(exchange.getRequestBody())
                    .getResourceSpansList()) {
                String service = source.getResource().getAttributesList().stream()
                        .filter(attribute -> attribute.getKey().equals("service.name"))
                        .map(attribute -> attribute.getValue().getStringValue())
                        .findFirst()
                        .orElseThrow();
                source.getScopeSpansList().stream()
                        .flatMap(scope -> scope.getSpansList().stream())
                        .forEach(span -> spans(HexFormat.of()
                                        .formatHex(span.getTraceId().toByteArray()))
                                .add(service + ": " + span.getName()));
            }
            exchange.sendResponseHeaders(200, -1);
        }
    }
}
