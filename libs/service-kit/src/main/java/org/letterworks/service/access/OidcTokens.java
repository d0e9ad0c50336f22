package org.letterworks.service.access;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.net.URI;
import java.time.Duration;
import org.jboss.logging.Logger;
import org.jose4j.http.Get;
import org.jose4j.jwa.AlgorithmConstraints.ConstraintType;
import org.jose4j.jwk.HttpsJwks;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.consumer.InvalidJwtException;
import org.jose4j.jwt.consumer.JwtConsumer;
import org.jose4j.jwt.consumer.JwtConsumerBuilder;
import org.jose4j.keys.resolvers.HttpsJwksVerificationKeyResolver;
import org.jose4j.lang.JoseException;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.storage.StoredJson;

/** Checks an issuer's signed access tokens. The issuer is first asked for its keys when a token comes. */
final class OidcTokens {
    private static final Logger LOG = Logger.getLogger(OidcTokens.class);
    private static final int TIMEOUT_MILLIS = 3000;
    private static final int CLOCK_SKEW_SECONDS = 30;
    private static final String[] ALGORITHMS = {
        "RS256", "RS384", "RS512", "PS256", "PS384", "PS512", "ES256", "ES384", "ES512", "EdDSA"
    };

    private final String issuer;
    private final AccessSettings.Oidc settings;
    private volatile @Nullable JwtConsumer verifier;

    OidcTokens(URI issuer, AccessSettings.Oidc settings) {
        this.issuer = issuer.toString();
        this.settings = settings;
    }

    Caller holderOf(String token) {
        JwtClaims verified;
        try {
            verified = verifier().processToClaims(token);
        } catch (InvalidJwtException e) {
            // Its message quotes the token, so it is neither logged nor sent.
            throw Problem.unauthorized(
                    e.hasExpired()
                            ? "The token has expired. Sign in again."
                            : "The token is not signed by this system's issuer for its audience. Sign in again.");
        }
        JsonNode claims = StoredJson.read(verified.getRawJson(), JsonNode.class);
        return new Caller("subject " + claims.path("sub").asText(), roleIn(claims), null);
    }

    private Role roleIn(JsonNode claims) {
        String name = settings.rolesClaim();
        JsonNode claim = claims.has(name) ? claims.get(name) : claims.at("/" + name.replace('.', '/'));
        for (Role role : new Role[] {Role.AUTHOR, Role.PLAYER}) {
            if (claim.isArray()
                    ? claim.valueStream().anyMatch(each -> each.asText().equals(role.label()))
                    : (" " + claim.asText() + " ").contains(" " + role.label() + " ")) {
                return role;
            }
        }
        throw Problem.forbidden(
                "The token's claim %s has neither player nor author. Ask for one of these roles.".formatted(name));
    }

    private JwtConsumer verifier() {
        JwtConsumer known = verifier;
        if (known == null) {
            known = new JwtConsumerBuilder()
                    .setVerificationKeyResolver(new HttpsJwksVerificationKeyResolver(discoverKeys()))
                    .setJwsAlgorithmConstraints(ConstraintType.PERMIT, ALGORITHMS)
                    .setExpectedIssuer(issuer)
                    .setExpectedAudience(settings.audience())
                    .setRequireExpirationTime()
                    .setRequireSubject()
                    .setAllowedClockSkewInSeconds(CLOCK_SKEW_SECONDS)
                    .build();
            verifier = known;
        }
        return known;
    }

    private HttpsJwks discoverKeys() {
        Get http = new Get();
        http.setConnectTimeout(TIMEOUT_MILLIS);
        http.setReadTimeout(TIMEOUT_MILLIS);
        http.setRetries(0);
        try {
            String discovery = http.get(issuer.replaceFirst("/$", "") + "/.well-known/openid-configuration")
                    .getBody();
            HttpsJwks keys = new HttpsJwks(
                    StoredJson.MAPPER.readTree(discovery).path("jwks_uri").asText());
            keys.setSimpleHttpGet(http);
            // Tokens that name unknown keys must not turn into a flood of requests to the issuer.
            keys.setRefreshReprieveThreshold(Duration.ofSeconds(10).toMillis());
            keys.setRetainCacheOnErrorDuration(Duration.ofMinutes(1).toSeconds());
            keys.refresh();
            return keys;
        } catch (IOException | JoseException e) {
            LOG.warnf("The OIDC issuer %s gave no keys: %s", issuer, e);
            throw Problem.unavailable("The sign-in server does not answer, so the token cannot be checked. Try again.");
        }
    }
}
