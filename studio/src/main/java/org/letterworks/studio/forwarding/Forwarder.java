package org.letterworks.studio.forwarding;

import io.vertx.core.Future;
import io.vertx.core.MultiMap;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientOptions;
import io.vertx.core.http.HttpClientRequest;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpHeaders;
import io.vertx.core.http.HttpServerRequest;
import io.vertx.core.http.HttpServerResponse;
import io.vertx.core.http.HttpVersion;
import io.vertx.core.http.PoolOptions;
import io.vertx.core.http.RequestOptions;
import io.vertx.ext.web.Router;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.util.Locale;
import java.util.Set;
import org.eclipse.microprofile.config.Config;
import org.jboss.logging.Logger;
import org.letterworks.http.Problem;

/**
 * Streams a request to the service that owns its path, and the answer back. It checks no key: each service does that
 * for itself. It has checked {@code Host} and {@code Origin}, so those stay behind.
 */
@Singleton
class Forwarder {
    private static final Logger LOG = Logger.getLogger(Forwarder.class);
    private static final int CONNECT_MILLIS = 5000;
    private static final int DRAIN_MILLIS = 1000;

    /** A stream of events holds a connection for as long as it lasts. */
    private static final int CONNECTIONS = 2000;

    private static final Set<String> NOT_FORWARDED = Set.of(
            "connection",
            "expect",
            "host",
            "http2-settings",
            "keep-alive",
            "origin",
            "proxy-authorization",
            "te",
            "trailer",
            "transfer-encoding",
            "upgrade",
            "x-content-type-options");

    private final HttpClient client;
    private final Config config;

    Forwarder(Vertx vertx, Config config) {
        this.client = vertx.createHttpClient(
                new HttpClientOptions().setConnectTimeout(CONNECT_MILLIS).setKeepAliveTimeout(20),
                new PoolOptions().setHttp1MaxSize(CONNECTIONS));
        this.config = config;
    }

    void route(@Observes Router router) {
        router.route("/v1/*").handler(this::forwardByPath);
        for (Upstream upstream : Upstream.values()) {
            router.get("/openapi/" + upstream.label()).handler(context -> forward(context, upstream, "/q/openapi"));
        }
    }

    private void forwardByPath(RoutingContext context) {
        String path = context.normalizedPath();
        Upstream.owning(path)
                .ifPresentOrElse(
                        upstream -> forward(context, upstream, path),
                        () -> Problem.of(
                                        404,
                                        "There is no route %s. /swagger-ui lists them.".formatted(Problem.quote(path)))
                                .send(context));
    }

    private void forward(RoutingContext context, Upstream upstream, String path) {
        HttpServerRequest request = context.request().pause();
        RequestOptions options = new RequestOptions()
                .setAbsoluteURI(config.getValue("letterworks.services." + upstream.label(), String.class))
                .setURI(request.query() == null ? path : path + "?" + request.query())
                .setMethod(request.method())
                .setConnectTimeout(CONNECT_MILLIS)
                .setHeaders(endToEnd(request.headers()));
        send(context, options)
                .recover(fault -> mayRepeat(context) ? send(context, options) : Future.failedFuture(fault))
                .onSuccess(answer -> relay(context, answer))
                .onFailure(fault -> giveUp(context, upstream, fault));
    }

    /** The log names neither path nor headers, which hold callers' text and keys. */
    private static void giveUp(RoutingContext context, Upstream upstream, Throwable fault) {
        if (!context.response().closed()) {
            LOG.warnf("%s-service did not answer: %s", upstream.label(), fault);
            Problem.unavailable(upstream.label() + "-service does not answer just now. Try again.")
                    .send(context);
        }
    }

    private Future<HttpClientResponse> send(RoutingContext context, RequestOptions options) {
        return client.request(options).compose(onward -> {
            sendBody(context, onward);
            return onward.response();
        });
    }

    /** A pooled connection may close just as it is taken, and a plain read can safely go again. */
    private static boolean mayRepeat(RoutingContext context) {
        HttpServerRequest request = context.request();
        return request.method().name().equals("GET")
                && request.isEnded()
                && request.bytesRead() == 0
                && !context.response().closed();
    }

    private static void sendBody(RoutingContext context, HttpClientRequest onward) {
        HttpServerRequest request = context.request();
        Future<Void> answered = onward.response().compose(answer -> answer.end());
        context.addEndHandler(ended -> {
            if (ended.failed()) {
                abandon(context, onward, answered);
            }
        });
        onward.exceptionHandler(reportedByTheResponse -> {});
        if ("100-continue".equalsIgnoreCase(request.getHeader(HttpHeaders.EXPECT))) {
            context.response().writeContinue();
        }
        if (request.isEnded()) {
            onward.end();
            return;
        }
        onward.setChunked(!request.headers().contains(HttpHeaders.CONTENT_LENGTH)
                && !request.method().name().matches("GET|HEAD|DELETE|OPTIONS"));
        request.pipe().endOnFailure(false).to(onward).onFailure(fault -> request.resume());
    }

    /**
     * A caller who hangs up must not leave a stream open, nor half an upload taken for a whole one. But callers often
     * hang up just as the answer ends, and its connection is back in the pool before this thread hears of that. A reset
     * would then close it under someone else's request. So an answer is drained, and reset only if it goes on.
     */
    private static void abandon(RoutingContext context, HttpClientRequest onward, Future<Void> answered) {
        if (!context.request().isEnded()) {
            onward.reset();
        } else if (!answered.isComplete()) {
            onward.response().onSuccess(answer -> answer.handler(null).resume());
            context.vertx().setTimer(DRAIN_MILLIS, timer -> {
                if (!answered.isComplete()) {
                    onward.reset();
                }
            });
        }
    }

    private static void relay(RoutingContext context, HttpClientResponse answer) {
        HttpServerResponse response = context.response();
        response.setStatusCode(answer.statusCode()).headers().addAll(endToEnd(answer.headers()));
        response.setChunked(answer.headers().contains(HttpHeaders.TRANSFER_ENCODING));
        answer.end().onFailure(fault -> breakOff(context));
        // The caller may have gone before there was an end handler to hear of it.
        answer.pipe()
                .endOnFailure(false)
                .to(response)
                .onFailure(fault -> abandon(context, answer.request(), answer.end()));
    }

    /**
     * An answer that breaks off must break off for the caller too, not end as if it were whole. Over HTTP/1 that takes
     * closing the connection: a response that is reset there never reports its end, and a shutdown would wait for it.
     */
    private static void breakOff(RoutingContext context) {
        if (context.response().closed()) {
            return;
        }
        if (context.request().version() == HttpVersion.HTTP_2) {
            context.response().reset();
        } else {
            context.request().connection().close();
        }
    }

    private static MultiMap endToEnd(MultiMap headers) {
        MultiMap kept = MultiMap.caseInsensitiveMultiMap();
        headers.forEach((name, value) -> {
            if (!name.startsWith(":") && !NOT_FORWARDED.contains(name.toLowerCase(Locale.ROOT))) {
                kept.add(name, value);
            }
        });
        return kept;
    }
}
