package org.letterworks.system.access;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.system.Loopback.bearer;
import static org.letterworks.system.PackagedSystem.AUTHOR;
import static org.letterworks.system.PackagedSystem.ISSUER;
import static org.letterworks.system.PackagedSystem.PLAYER;
import static org.letterworks.system.PackagedSystem.STRANGER;

import java.net.URI;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jose4j.jwt.JwtClaims;
import org.jose4j.jwt.NumericDate;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.letterworks.cli.client.Api;
import org.letterworks.cli.client.Query;
import org.letterworks.cli.system.Node;
import org.letterworks.cli.system.Service;
import org.letterworks.contracts.access.Role;
import org.letterworks.contracts.chains.PositionRequest;
import org.letterworks.contracts.games.GameRequest.Opponent;
import org.letterworks.harness.Requests;
import org.letterworks.system.Loopback;
import org.letterworks.system.PackagedSystem;

class AccessIT {
    private static final String WRONG_KEY = "lw_not-a-key-of-this-system";
    private static final String EXPIRED =
            ISSUER.token("author", claims -> claims.setExpirationTime(NumericDate.fromSeconds(1_700_000_000)));

    private static List<Route> routes;

    @BeforeAll
    static void readTheDocuments() {
        routes = Route.all().stream().filter(route -> !route.isKeyless()).toList();
        assertThat(routes).hasSizeGreaterThan(50);
    }

    @AfterAll
    static void noKeyReachedALog() {
        for (Node node : PackagedSystem.get().nodes()) {
            assertThat(PackagedSystem.read(node.log()))
                    .doesNotContain(AUTHOR.secret(), PLAYER.secret(), STRANGER.secret(), WRONG_KEY, EXPIRED);
        }
    }

    @Test
    void everyRouteRefusesNoKeyAWrongKeyAndAnExpiredToken() {
        assertThat(routes).allSatisfy(route -> {
            assertRefused(route.call("x"), 401, "needs a key");
            assertRefused(route.call("x", bearer(WRONG_KEY)), 401, "not known");
            assertRefused(route.call("x", bearer(EXPIRED)), 401, "expired");
        });
    }

    @Test
    void everyRouteAdmitsItsRoleAndRefusesALowerOne() {
        Map<Role, List<String>> credentials = Map.of(
                Role.PLAYER, List.of(PLAYER.secret(), ISSUER.token("player")),
                Role.AUTHOR, List.of(AUTHOR.secret(), ISSUER.token("author")),
                Role.ADMIN, List.of(PackagedSystem.ADMIN.secret()));
        String noRole = ISSUER.token("visitor");

        assertThat(routes).filteredOn(route -> !route.isForAChildAlone()).allSatisfy(route -> {
            assertRefused(route.call("x", bearer(noRole)), 403, "neither player nor author");
            credentials.forEach((role, secrets) -> secrets.forEach(secret -> {
                HttpResponse<String> answer = route.call("x", bearer(secret));
                if (role.includes(route.leastRole())) {
                    assertAdmitted(answer);
                } else {
                    assertRefused(
                            answer, 403, "needs the role " + route.leastRole().label());
                }
            }));
        });
    }

    @Test
    void aTokenMustBeSignedByTheIssuerForThisAudience() {
        String[] parts = ISSUER.token("author").split("\\.", -1);
        Stream.of(
                        ISSUER.forged("author"),
                        ISSUER.token("author", (JwtClaims claims) -> claims.unsetClaim("exp")),
                        "eyJhbGciOiJub25lIn0." + parts[1] + ".")
                .forEach(token -> assertRefused(Loopback.get(at("/v1/caller"), bearer(token)), 401, "not signed"));
        Map.of(
                        ISSUER.token("author", claims -> claims.setAudience("another-product")),
                        "token-for-other-audience",
                        ISSUER.token("author", claims -> claims.setIssuer("https://another.example")),
                        "token-of-other-issuer",
                        "an.opaque.token",
                        "must be a JWT")
                .forEach((token, why) -> assertRefused(Loopback.get(at("/v1/caller"), bearer(token)), 401, why));
        assertRefused(Loopback.get(at("/v1/caller"), bearer(ISSUER.token("service"))), 403, "neither");
    }

    @Test
    void onlyAServiceReadsTheInternalRoute() {
        URI content = PackagedSystem.get().address(Service.DATASET).url().resolve("/internal/datasets/x");

        assertRefused(Loopback.get(content), 401, "needs a key");
        assertRefused(Loopback.get(content, bearer(AUTHOR.secret())), 403, "needs the role service");
    }

    @Test
    void aLimitedKeySeesNothingOfAnotherDataset() {
        Api api = PackagedSystem.api();
        String dataset = PackagedSystem.uploadSample("en");
        String design = api.designs().run(Requests.design(dataset, 6, "lf", 5)).id();
        Map<String, String> ids = Map.of(
                "/v1/datasets/",
                dataset,
                "/v1/designs/",
                design,
                "/v1/evaluations/",
                api.evaluations().submit(Requests.evaluation(dataset, design)).id(),
                "/v1/experiments/",
                api.experiments()
                        .submit(Requests.experiment(dataset, "lf", List.of(5), 1))
                        .id(),
                "/v1/chain-analyses/",
                api.analyses().submit(Requests.analysis(dataset, 10, 1)).id(),
                "/v1/chain-positions/",
                api.positions()
                        .submit(new PositionRequest(dataset, null, null, null, null, 1.0))
                        .id(),
                "/v1/games/",
                api.games()
                        .start(Requests.game(dataset, Opponent.NONE, false))
                        .value()
                        .id());
        String[] stranger = bearer(STRANGER.secret());
        Api strangers = new Api(PackagedSystem.url(), STRANGER.secret());

        ids.forEach((prefix, id) -> assertThat(routes)
                .filteredOn(route -> route.template().startsWith(prefix + "{id}")
                        && route.method().equals("GET"))
                .isNotEmpty()
                .allSatisfy(route -> assertRefused(
                        route.call(id, stranger),
                        403,
                        route.leastRole() == Role.PLAYER ? "limited to other datasets" : "needs the role author")));
        for (String list :
                List.of("datasets", "designs", "evaluations", "experiments", "chain-analyses", "chain-positions")) {
            assertThat(strangers.items(new Query("/v1/" + list), Object.class))
                    .as(list)
                    .isEmpty();
        }
        Map.of(
                        "/v1/games",
                        "{\"datasetId\": \"%s\", \"bot\": \"none\"}".formatted(dataset),
                        "/v1/games/" + ids.get("/v1/games/") + "/moves",
                        "{\"word\": \"cat\"}",
                        "/v1/spellings",
                        "{\"designId\": \"%s\", \"word\": \"cat\"}".formatted(design))
                .forEach(
                        (path, body) -> assertRefused(Loopback.send("POST", at(path), body, stranger), 403, "limited"));
        assertRefused(Loopback.get(at("/v1/pictures?datasetId=" + dataset), stranger), 403, "limited");
    }

    private static URI at(String path) {
        return PackagedSystem.url().resolve(path);
    }

    private static void assertRefused(HttpResponse<String> answer, int status, String detail) {
        assertThat(answer.statusCode())
                .as("%s: %s", answer.request(), answer.body())
                .isEqualTo(status);
        assertThat(answer.headers().firstValue("Content-Type").orElse("")).startsWith("application/problem+json");
        assertThat(answer.body()).contains(detail);
    }

    private static void assertAdmitted(HttpResponse<String> answer) {
        assertThat(answer.statusCode())
                .as("%s: %s", answer.request(), answer.body())
                .isNotIn(401, 403)
                .isLessThan(500);
    }
}
