package org.letterworks.studio.pages;

import static io.restassured.RestAssured.given;
import static org.assertj.core.api.Assertions.assertThat;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;
import static org.hamcrest.Matchers.nullValue;

import io.quarkus.test.junit.QuarkusTest;
import java.util.List;
import org.junit.jupiter.api.Test;

@QuarkusTest
class PagesTest {
    @Test
    void everyRouteOfThePagesSurvivesAReload() {
        List<String> routes = Assets.matches(Assets.read("shell/routes.js"), "path: '([^']+)'");

        assertThat(routes).hasSizeGreaterThan(20);
        for (String route : routes) {
            given().get(route.replace(":", "")).then().statusCode(200).body(containsString("/assets/main.js"));
        }
    }

    @Test
    void anUnknownPathIsAPageForABrowserAndAProblemForAProgram() {
        given().accept("text/html").get("/nope").then().statusCode(404).body(containsString("/assets/main.js"));
        given().get("/assets/nope.js").then().statusCode(404).contentType("application/problem+json");
    }

    @Test
    void thePagesMayRunOnlyTheirOwnFiles() {
        String policy = given().get("/").header("Content-Security-Policy");

        assertThat(policy)
                .contains("default-src 'none'", "script-src 'self';", "require-trusted-types-for 'script'")
                .endsWith("connect-src 'self'")
                .doesNotContain("unsafe", "*");
    }

    @Test
    void theChildsPageOpensUnframedWhileSiteServiceIsAway() {
        for (String path : List.of("/play", "/PLAY/", "/play/ABCD2345", "/play/a%2Fb%20c")) {
            given().urlEncodingEnabled(false)
                    .get(path)
                    .then()
                    .statusCode(200)
                    .header("Content-Security-Policy", containsString("frame-ancestors 'none'"))
                    .body(containsString("/assets/child/main.js"));
        }
    }

    @Test
    void aBrowserAsksAgainForFilesThatAReleaseMayChange() {
        given().get("/assets/main.js").then().statusCode(200).header("Cache-Control", "no-cache");
    }

    @Test
    void whatThePagesTakeFromElsewhereInTheBuildIsServed() {
        String library = Assets.matches(Assets.read("charts/network.js"), "from '(/webjars/[^']+)'")
                .get(0);
        given().get(library).then().statusCode(200).contentType(containsString("javascript"));
        given().get("/assets/fonts/Andika-Bold.ttf").then().statusCode(200);
        given().get("/assets/fonts/Pretendard-Medium.ttf").then().statusCode(200);
        given().get("/assets/samples/uz.txt").then().statusCode(200).body(containsString("olma"));
    }

    @Test
    void anOpenSystemAsksForNoSignIn() {
        given().get("/assets/settings.json").then().body("keyless", equalTo(true), "oidc", nullValue());
    }

    @Test
    void thePagesAreToldThatThereIsNoSiteService() {
        given().get("/assets/settings.json").then().body("site", equalTo(false));
    }
}
