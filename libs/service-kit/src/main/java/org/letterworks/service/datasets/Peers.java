package org.letterworks.service.datasets;

import jakarta.inject.Singleton;
import java.io.IOException;
import java.io.InputStream;
import java.net.URI;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.jboss.logging.Logger;
import org.letterworks.http.Problem;
import org.letterworks.service.access.AccessSettings;
import org.letterworks.service.running.Traces;
import org.letterworks.service.storage.Ids;
import org.letterworks.service.storage.StoredJson;

/** Reads from another service, with this service's own key. It does not ask whether the caller may see the answer. */
@Singleton
public class Peers {
    public enum Service {
        DATASET,
        DESIGN;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    private static final Logger LOG = Logger.getLogger(Peers.class);
    private static final Duration PATIENCE = Duration.ofSeconds(60);

    private final HttpClient http = HttpClient.newBuilder()
            .version(HttpClient.Version.HTTP_1_1)
            .connectTimeout(Duration.ofSeconds(2))
            .build();
    private final Config config;
    private final Optional<String> serviceKey;

    Peers(Config config, AccessSettings access) {
        this.config = config;
        this.serviceKey = access.serviceKey();
    }

    /**
     * The JSON at {@code path/id}, or empty if the service knows no such id.
     *
     * @throws Problem 503 while the service is down
     */
    public <T> Optional<T> get(Service service, String path, String id, Class<T> type) {
        if (!Ids.isWellFormed(id)) {
            return Optional.empty();
        }
        try {
            HttpResponse<InputStream> response =
                    http.send(request(service, path + "/" + id), HttpResponse.BodyHandlers.ofInputStream());
            try (InputStream body = response.body()) {
                return switch (response.statusCode()) {
                    case 200 -> Optional.of(StoredJson.MAPPER.readValue(body, type));
                    case 404 -> Optional.empty();
                    case 401, 403 -> throw down(service, "it refuses LETTERWORKS_ACCESS_SERVICE_KEY");
                    default -> throw down(service, "status " + response.statusCode());
                };
            }
        } catch (IOException e) {
            throw down(service, e.getClass().getSimpleName());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw down(service, "interrupted");
        }
    }

    private HttpRequest request(Service service, String path) {
        String base = config.getValue("letterworks.services." + service.label(), String.class);
        HttpRequest.Builder request = HttpRequest.newBuilder(URI.create(base).resolve(path))
                .timeout(PATIENCE)
                .header("Accept", "application/json");
        serviceKey.ifPresent(key -> request.header("Authorization", "Bearer " + key));
        Optional.ofNullable(Traces.current()).ifPresent(parent -> request.header(Traces.HEADER, parent));
        return request.build();
    }

    private static Problem down(Service service, String cause) {
        LOG.warnf("No answer from %s-service: %s", service.label(), cause);
        return Problem.unavailable(service.label() + "-service does not answer just now. Try again.");
    }
}
