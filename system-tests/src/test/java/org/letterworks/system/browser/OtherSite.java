package org.letterworks.system.browser;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.sun.net.httpserver.HttpExchange;
import java.io.IOException;
import org.letterworks.system.Loopback;

/** An educational site of one page, at an origin that the packaged system allows. */
public final class OtherSite {
    public static final String ORIGIN = Loopback.serve(OtherSite::answer);

    private static volatile String page = "";

    private OtherSite() {}

    static void publish(String html) {
        page = html;
    }

    private static void answer(HttpExchange exchange) throws IOException {
        try (exchange) {
            exchange.getResponseHeaders().set("Content-Type", "text/html");
            exchange.sendResponseHeaders(200, 0);
            exchange.getResponseBody().write(page.getBytes(UTF_8));
        }
    }
}
