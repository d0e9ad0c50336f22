package org.letterworks.studio.forwarding;

import static io.restassured.RestAssured.given;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.hamcrest.Matchers.containsString;
import static org.hamcrest.Matchers.equalTo;

import com.sun.net.httpserver.HttpExchange;
import com.sun.net.httpserver.HttpServer;
import io.quarkus.test.common.QuarkusTestResource;
import io.quarkus.test.common.QuarkusTestResourceLifecycleManager;
import io.quarkus.test.common.http.TestHTTPResource;
import io.quarkus.test.junit.QuarkusTest;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.Socket;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;

@QuarkusTest
@QuarkusTestResource(ForwarderTest.EchoingService.class)
@Timeout(60)
class ForwarderTest {
    /** Plays dataset-service by describing each request, and design-service by hanging up. */
    public static class EchoingService implements QuarkusTestResourceLifecycleManager {
        private HttpServer server;

        @Override
        public Map<String, String> start() {
            try {
                server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            } catch (IOException e) {
                throw new UncheckedIOException(e);
            }
            server.createContext("/", EchoingService::echo);
            server.createContext("/v1/designs", HttpExchange::close);
            server.createContext("/v1/datasets/endless", exchange -> begin(exchange, "data: first\n\n"));
            server.createContext("/v1/datasets/ticking", exchange -> {
                begin(exchange, "data: first\n\n");
                while (true) {
                    exchange.getResponseBody().write(new byte[1024]);
                }
            });
            server.createContext("/v1/datasets/broken", exchange -> {
                begin(exchange, "half");
                throw new IOException("asked for by the test");
            });
            Set<String> seen = ConcurrentHashMap.newKeySet();
            server.createContext("/v1/datasets/dropped-once", exchange -> {
                if (seen.add(exchange.getRequestMethod())) {
                    exchange.close();
                } else {
                    echo(exchange);
                }
            });
            server.start();
            String url = "http://127.0.0.1:" + server.getAddress().getPort();
            return Map.of("letterworks.services.dataset", url, "letterworks.services.design", url);
        }

        private static void echo(HttpExchange exchange) throws IOException {
            int length = exchange.getRequestBody().readAllBytes().length;
            String key = exchange.getRequestHeaders().getFirst("Authorization");
            begin(
                    exchange,
                    "%s %s %d %s".formatted(exchange.getRequestMethod(), exchange.getRequestURI(), length, key));
            exchange.close();
        }

        private static void begin(HttpExchange exchange, String text) throws IOException {
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(text.getBytes(UTF_8));
            exchange.getResponseBody().flush();
        }

        @Override
        public void stop() {
            server.stop(0);
        }
    }

    @TestHTTPResource("/")
    URI studio;

    private final HttpClient client = HttpClient.newHttpClient();

    @Test
    void aRequestGoesOnWithItsQueryKeyAndBody() {
        given().urlEncodingEnabled(false)
                .header("Authorization", "Bearer k")
                .body(new byte[20_000_000])
                .post("/v1/datasets?name=a%26b")
                .then()
                .body(equalTo("POST /v1/datasets?name=a%26b 20000000 Bearer k"));
        given().get("/openapi/dataset").then().body(equalTo("GET /q/openapi 0 null"));
    }

    @Test
    void aReadWhoseConnectionDropsIsRepeatedAndAWriteIsNot() {
        given().get("/v1/datasets/dropped-once").then().statusCode(200);
        given().post("/v1/datasets/dropped-once").then().statusCode(503);
    }

    @Test
    void aBodyOfUnknownLengthArrivesWhole() throws Exception {
        HttpRequest upload = HttpRequest.newBuilder(studio.resolve("/v1/datasets"))
                .version(HttpClient.Version.HTTP_1_1)
                .expectContinue(true)
                .POST(HttpRequest.BodyPublishers.ofInputStream(() -> new ByteArrayInputStream(new byte[300_000])))
                .build();

        assertThat(client.send(upload, HttpResponse.BodyHandlers.ofString()).body())
                .isEqualTo("POST /v1/datasets 300000 null");
    }

    @Test
    void anEventArrivesBeforeItsStreamEnds() throws Exception {
        try (Stream<String> lines = client.send(get("/v1/datasets/endless"), HttpResponse.BodyHandlers.ofLines())
                .body()) {
            assertThat(lines.findFirst()).contains("data: first");
        }
    }

    @Test
    void aStreamWhoseCallerHangsUpIsClosed() throws Exception {
        try (Socket caller = new Socket(studio.getHost(), studio.getPort())) {
            String request = "GET /v1/datasets/ticking HTTP/1.1\r\nHost: " + studio.getAuthority() + "\r\n\r\n";
            caller.getOutputStream().write(request.getBytes(UTF_8));
            assertThat(caller.getInputStream().readNBytes(12)).asString(UTF_8).endsWith("200");
        }

        // The stand-in has one thread, so it answers again only once that stream has been closed.
        assertThat(client.send(get("/v1/datasets"), HttpResponse.BodyHandlers.ofString())
                        .statusCode())
                .isEqualTo(200);
    }

    @Test
    void anAnswerThatBreaksOffIsNotPassedOffAsWhole() {
        assertThatThrownBy(() -> client.send(get("/v1/datasets/broken"), HttpResponse.BodyHandlers.ofString()))
                .isInstanceOf(IOException.class);
    }

    @Test
    void aServiceThatDoesNotAnswerIsNamed() {
        given().get("/v1/designs")
                .then()
                .statusCode(503)
                .header("Retry-After", "2")
                .body("detail", containsString("design-service"));
    }

    @Test
    void onlyTheServicesPublicPathsAreForwarded() {
        for (String path :
                new String[] {"/v1/datasetsx", "/internal/datasets/1", "/v1/datasets/%2e%2e/%2e%2e/internal"}) {
            assertThat(given().urlEncodingEnabled(false).get(path).asString()).doesNotStartWith("GET");
        }
        given().get("/v1/nope").then().statusCode(404).contentType("application/problem+json");
    }

    private HttpRequest get(String path) {
        return HttpRequest.newBuilder(studio.resolve(path)).build();
    }
}
