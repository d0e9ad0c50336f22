package org.letterworks.http;

import io.netty.handler.codec.http.HttpResponseStatus;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.json.Json;
import io.vertx.ext.web.RoutingContext;
import java.time.Duration;
import java.util.Map;

/** A refusal whose message names the cause and the remedy, in words meant for the caller. */
public final class Problem extends RuntimeException {
    public static final String MEDIA_TYPE = "application/problem+json";

    private static final long serialVersionUID = 1L;
    private static final int LONGEST_QUOTE = 80;

    private final int status;
    private final String detail;
    private final transient Map<String, String> headers;

    private Problem(int status, String detail, Map<String, String> headers) {
        super(detail, null, false, false);
        this.status = status;
        this.detail = detail;
        this.headers = headers;
    }

    public static Problem of(int status, String detail) {
        return new Problem(status, detail, Map.of());
    }

    /** The request cannot be read: broken JSON, an unknown field, a value of the wrong type. */
    public static Problem badRequest(String detail) {
        return of(400, detail);
    }

    public static Problem unauthorized(String detail) {
        return new Problem(401, detail, Map.of("WWW-Authenticate", "Bearer"));
    }

    public static Problem forbidden(String detail) {
        return of(403, detail);
    }

    /** No such {@code thing}, as "dataset", has this id. */
    public static Problem notFound(String thing, String id) {
        return of(404, "No %s has the id %s. Check the id; it may have been deleted.".formatted(thing, quote(id)));
    }

    public static Problem conflict(String detail) {
        return of(409, detail);
    }

    public static Problem tooLarge(String detail) {
        return of(413, detail);
    }

    /** The request can be read, but asks for something that cannot be done. */
    public static Problem unprocessable(String detail) {
        return of(422, detail);
    }

    public static Problem tooMany(String detail, Duration retryAfter) {
        return new Problem(429, detail, retryAfter(retryAfter));
    }

    /** A passing fault. A job or an event handler that throws it is tried again later. */
    public static Problem unavailable(String detail) {
        return new Problem(503, detail, retryAfter(Duration.ofSeconds(2)));
    }

    /** A caller's text, cut short and in quotes, to go inside a detail. */
    public static String quote(String text) {
        if (text.codePointCount(0, text.length()) <= LONGEST_QUOTE) {
            return '"' + text + '"';
        }
        return '"' + text.substring(0, text.offsetByCodePoints(0, LONGEST_QUOTE)) + "…\"";
    }

    private static Map<String, String> retryAfter(Duration wait) {
        return Map.of("Retry-After", Long.toString(Math.max(1, wait.toSeconds())));
    }

    public int status() {
        return status;
    }

    public String detail() {
        return detail;
    }

    public Map<String, String> headers() {
        return headers;
    }

    public ProblemBody body() {
        String title = HttpResponseStatus.valueOf(status).reasonPhrase();
        return new ProblemBody("about:blank", title, status, detail);
    }

    /** Answers a request that has not reached a resource. */
    public void send(RoutingContext context) {
        HttpServerResponse response = context.response();
        if (response.headWritten() || response.closed()) {
            return;
        }
        // An unread body would stall a client that sends all of it before it looks for an answer.
        context.request().resume();
        response.headers().addAll(headers).set("Content-Type", MEDIA_TYPE);
        response.setStatusCode(status).end(Json.encode(body()));
    }
}
