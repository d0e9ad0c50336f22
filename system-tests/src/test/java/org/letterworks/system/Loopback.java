package org.letterworks.system;

import com.sun.net.httpserver.HttpHandler;
import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;

/** Bare HTTP, for tests that look at statuses and headers, or that stand in for a server. */
public final class Loopback {
    private static final HttpClient HTTP =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();

    private Loopback() {}

    /** Serves until the JVM ends, and returns the server's URL. */
    public static String serve(HttpHandler handler) {
        try {
            HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
            server.createContext("/", handler);
            server.start();
            return "http://127.0.0.1:" + server.getAddress().getPort();
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    /** Sends a request, with a JSON body unless that is null, and with headers as names and values in turn. */
    public static HttpResponse<String> send(String method, URI url, String json, String... headers) {
        HttpRequest.Builder request = HttpRequest.newBuilder(url)
                .method(
                        method,
                        json == null ? HttpRequest.BodyPublishers.noBody() : HttpRequest.BodyPublishers.ofString(json));
        if (json != null) {
            request.header("Content-Type", "application/json");
        }
        for (int index = 0; index < headers.length; index += 2) {
            request.setHeader(headers[index], headers[index + 1]);
        }
        try {
            return HTTP.send(request.build(), HttpResponse.BodyHandlers.ofString());
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(method + " " + url + " got no answer", e);
        }
    }

    public static HttpResponse<String> get(URI url, String... headers) {
        return send("GET", url, null, headers);
    }

    public static String[] bearer(String secret) {
        return new String[] {"Authorization", "Bearer " + secret};
    }
}
