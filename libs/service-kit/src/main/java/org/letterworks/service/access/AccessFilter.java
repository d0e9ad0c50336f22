package org.letterworks.service.access;

import io.quarkus.runtime.Startup;
import io.vertx.ext.web.RoutingContext;
import jakarta.enterprise.context.ApplicationScoped;
import jakarta.ws.rs.Priorities;
import jakarta.ws.rs.container.ResourceInfo;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jboss.resteasy.reactive.server.ServerRequestFilter;
import org.letterworks.http.Problem;

/** Admits or refuses every request to a resource, before its body is read. */
@Startup
@ApplicationScoped
public class AccessFilter {
    private static final Pattern BEARER = Pattern.compile("(?i)Bearer +(\\S+) *");
    private static final Pattern JWT = Pattern.compile("[\\w-]+\\.[\\w-]+\\.[\\w-]*");

    private final AccessSettings settings;
    private final ApiKeys keys;
    private final Optional<OidcTokens> tokens;
    private final RateLimit rate;

    AccessFilter(AccessSettings settings) {
        this.settings = settings;
        this.keys = new ApiKeys(settings.keys().orElse(List.of()));
        this.tokens = settings.oidc().issuer().map(issuer -> new OidcTokens(issuer, settings.oidc()));
        this.rate = new RateLimit(settings.requestsPerSecond(), System::nanoTime);
        boolean guarded = keys.admitsPeople() || tokens.isPresent();
        if (!settings.open() && !guarded) {
            throw new IllegalStateException("No access method is set. Set LETTERWORKS_ACCESS_KEYS (`letterworks key`"
                    + " makes an entry) or LETTERWORKS_ACCESS_OIDC_ISSUER.");
        }
        if (settings.open() && guarded) {
            throw new IllegalStateException(
                    "LETTERWORKS_ACCESS_OPEN would let callers past the keys or the issuer that are set. Unset one.");
        }
    }

    @ServerRequestFilter(priority = Priorities.AUTHENTICATION)
    public void admit(RoutingContext context, ResourceInfo resource) {
        Callers.admit(context, settings.open() ? Caller.TRUSTED : check(context, needed(context, resource)));
    }

    private Caller check(RoutingContext context, Role needed) {
        String authorization = context.request().getHeader("Authorization");
        Caller caller = authorization == null ? anonymous(needed) : identify(authorization);
        if (!caller.role().includes(needed)) {
            throw Problem.forbidden("This needs the role %s, and the key or token has the role %s."
                    .formatted(needed.label(), caller.role().label()));
        }
        if (caller.role() != Role.SERVICE && !rate.admits(caller.identity())) {
            throw Problem.tooMany(
                    "This caller sent over %d requests a second. Slow down.".formatted(settings.requestsPerSecond()),
                    Duration.ofSeconds(1));
        }
        return caller;
    }

    private Caller anonymous(Role needed) {
        if (settings.anonymousPlay() && needed == Role.PLAYER) {
            return new Caller("anonymous", Role.PLAYER, null);
        }
        throw Problem.unauthorized("This needs a key or a token. Send it as \"Authorization: Bearer …\".");
    }

    private Caller identify(String authorization) {
        Matcher bearer = BEARER.matcher(authorization);
        if (!bearer.matches()) {
            throw Problem.unauthorized("The Authorization header must be \"Bearer\", a space, and the key or token.");
        }
        String secret = bearer.group(1);
        return keys.holderOf(secret)
                .or(() -> tokens.filter(unused -> JWT.matcher(secret).matches()).map(oidc -> oidc.holderOf(secret)))
                .orElseThrow(() -> Problem.unauthorized("The key is not known. Check it; it may have been replaced."));
    }

    private static Role needed(RoutingContext context, ResourceInfo resource) {
        Allow allow = resource.getResourceMethod().getAnnotation(Allow.class);
        if (allow == null) {
            allow = resource.getResourceClass().getAnnotation(Allow.class);
        }
        if (allow != null) {
            return allow.value();
        }
        String method = context.request().method().name();
        return method.equals("GET") || method.equals("HEAD") ? Role.PLAYER : Role.AUTHOR;
    }
}
