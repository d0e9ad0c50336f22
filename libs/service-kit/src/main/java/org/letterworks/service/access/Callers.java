package org.letterworks.service.access;

import io.quarkus.arc.Arc;
import io.quarkus.vertx.http.runtime.CurrentVertxRequest;
import io.vertx.ext.web.RoutingContext;
import jakarta.inject.Singleton;
import java.util.Objects;

/** The caller on whose behalf this thread works. Outside a request, that is the service itself. */
@Singleton
public class Callers {
    private static final String KEY = Caller.class.getName();

    private final CurrentVertxRequest request;

    Callers(CurrentVertxRequest request) {
        this.request = request;
    }

    public Caller current() {
        RoutingContext context = Arc.container().requestContext().isActive() ? request.getCurrent() : null;
        return context == null ? Caller.TRUSTED : Objects.requireNonNull(context.get(KEY), "an admitted caller");
    }

    static void admit(RoutingContext context, Caller caller) {
        context.put(KEY, caller);
    }
}
