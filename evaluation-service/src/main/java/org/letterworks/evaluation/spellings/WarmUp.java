package org.letterworks.evaluation.spellings;

import io.quarkus.vertx.http.HttpServerStart;
import io.smallrye.health.api.AsyncHealthCheck;
import io.smallrye.mutiny.Uni;
import io.vertx.core.Future;
import io.vertx.core.Vertx;
import io.vertx.core.http.HttpClient;
import io.vertx.core.http.HttpClientResponse;
import io.vertx.core.http.HttpMethod;
import io.vertx.core.http.RequestOptions;
import jakarta.enterprise.event.ObservesAsync;
import jakarta.inject.Singleton;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Executors;
import java.util.concurrent.atomic.AtomicInteger;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.eclipse.microprofile.health.HealthCheckResponse;
import org.eclipse.microprofile.health.Readiness;
import org.jboss.logging.Logger;
import org.letterworks.service.access.AccessSettings;

/**
 * Keeps a new replica out of service while it calls its peers once and sends itself spellings, so that its code is compiled before callers
 * wait on it. It is ready when they are done, when one fails, or after {@link #LONGEST}.
 */
@Readiness
@Singleton
class WarmUp implements AsyncHealthCheck {
    private static final Logger LOG = Logger.getLogger(WarmUp.class);
    private static final Duration LONGEST = Duration.ofSeconds(15);
    private static final List<String> WORDS = List.of("cat", "Tea", "act", "fast", "zebra");
    private static final String REQUEST = """
            {"language": "en", "word": "%s", "cubes": [["c", "t", "f"], ["a", "e", "s"], ["t", "a", "b"]]}""";

    private final Vertx vertx;
    private final AccessSettings access;
    private final AtomicInteger left;
    private final long began = System.nanoTime();

    WarmUp(Vertx vertx, AccessSettings access, @ConfigProperty(name = "letterworks.warm-up.requests") int requests) {
        this.vertx = vertx;
        this.access = access;
        this.left = new AtomicInteger(requests);
    }

    @Override
    public Uni<HealthCheckResponse> call() {
        return Uni.createFrom()
                .item(HealthCheckResponse.named("warm-up").status(isOver()).build());
    }

    void start(@ObservesAsync HttpServerStart server, RemoteDesigns designs) {
        if (isOver()) {
            return;
        }
        String host = server.options().getHost();
        RequestOptions spelling = new RequestOptions()
                .setMethod(HttpMethod.POST)
                .setHost(host.equals("0.0.0.0") ? "127.0.0.1" : host)
                .setPort(server.options().getPort())
                .setURI("/v1/spellings")
                .setIdleTimeout(LONGEST.toMillis())
                .putHeader("Content-Type", "application/json");
        access.serviceKey().ifPresent(key -> spelling.putHeader("Authorization", "Bearer " + key));
        vertx.executeBlocking(Executors.callable(designs::rehearse))
                .onComplete(unused -> next(vertx.createHttpClient(), spelling));
    }

    private void next(HttpClient client, RequestOptions spelling) {
        if (isOver()) {
            client.close();
            return;
        }
        client.request(spelling)
                .compose(request -> request.send(REQUEST.formatted(WORDS.get(left.get() % WORDS.size())))
                        .compose(WarmUp::read))
                .onComplete(outcome -> {
                    if (outcome.failed()) {
                        LOG.warnf(
                                "The warm-up stopped early: %s", outcome.cause().getMessage());
                    }
                    left.updateAndGet(count -> outcome.failed() ? 0 : count - 1);
                    next(client, spelling);
                });
    }

    private static Future<Void> read(HttpClientResponse answer) {
        return answer.statusCode() == 200 ? answer.end() : Future.failedFuture("status " + answer.statusCode());
    }

    private boolean isOver() {
        return left.get() <= 0 || System.nanoTime() - began > LONGEST.toNanos();
    }
}
