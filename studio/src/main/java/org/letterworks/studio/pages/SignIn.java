package org.letterworks.studio.pages;

import io.quarkus.runtime.Startup;
import io.vertx.core.json.JsonObject;
import io.vertx.ext.web.Router;
import jakarta.enterprise.event.Observes;
import jakarta.inject.Singleton;
import java.net.URI;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.eclipse.microprofile.config.inject.ConfigProperty;
import org.jspecify.annotations.Nullable;

/** Tells the pages which ways in to offer. It grants nothing: the services check every key and token. */
@Startup
@Singleton
class SignIn {
    /**
     * @param keyless whether the services let a caller with no key in at all
     * @param site whether site-service is deployed, without which no key can be made and no class can join
     */
    record Ways(boolean keyless, @Nullable Oidc oidc, boolean site) {}

    /**
     * @param audience to ask for, where the issuer wants it as a parameter
     * @param endSession whether signing out here signs out at the issuer too
     */
    record Oidc(
            URI issuer,
            String clientId,
            String scope,
            @Nullable String audience,
            boolean endSession) {}

    private final Ways ways;
    private final List<String> issuerOrigins;

    SignIn(
            @ConfigProperty(name = "letterworks.access.open", defaultValue = "false") boolean open,
            @ConfigProperty(name = "letterworks.access.anonymous-play", defaultValue = "false") boolean anonymousPlay,
            @ConfigProperty(name = "letterworks.access.oidc.issuer") Optional<URI> issuer,
            @ConfigProperty(name = "letterworks.studio.oidc.client-id") Optional<String> clientId,
            @ConfigProperty(name = "letterworks.studio.oidc.scope", defaultValue = "openid") String scope,
            @ConfigProperty(name = "letterworks.studio.oidc.audience") Optional<String> audience,
            @ConfigProperty(name = "letterworks.studio.oidc.end-session", defaultValue = "false") boolean endSession,
            @ConfigProperty(name = "letterworks.studio.oidc.token-origin") Optional<URI> tokenOrigin,
            @ConfigProperty(name = "letterworks.services.site") Optional<String> site) {
        if (clientId.isPresent() && issuer.isEmpty()) {
            throw new IllegalStateException("LETTERWORKS_STUDIO_OIDC_CLIENT_ID is set, but there is no issuer to sign"
                    + " in with. Set LETTERWORKS_ACCESS_OIDC_ISSUER as the services have it.");
        }
        Oidc oidc = clientId.map(id -> new Oidc(issuer.orElseThrow(), id, scope, audience.orElse(null), endSession))
                .orElse(null);
        this.ways = new Ways(open || anonymousPlay, oidc, site.isPresent());
        this.issuerOrigins = oidc == null
                ? List.of()
                : Stream.concat(issuer.stream(), tokenOrigin.stream())
                        .map(SignIn::originOf)
                        .toList();
    }

    void route(@Observes Router router) {
        router.get("/assets/settings.json").handler(context -> context.json(JsonObject.mapFrom(ways)));
    }

    /** Where, besides studio, the pages must be allowed to connect. */
    List<String> issuerOrigins() {
        return issuerOrigins;
    }

    private static String originOf(URI address) {
        if (address.getScheme() == null || address.getRawAuthority() == null) {
            throw new IllegalStateException(
                    "The OIDC address " + address + " is not a whole URL. Write it as https://host/path.");
        }
        return address.getScheme() + "://" + address.getRawAuthority();
    }
}
