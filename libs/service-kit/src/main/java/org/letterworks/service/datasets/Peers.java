package org.letterworks.service.datasets;

import com.github.benmanes.caffeine.cache.Cache;
import com.github.benmanes.caffeine.cache.Caffeine;
import jakarta.inject.Singleton;
import java.net.URI;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.eclipse.microprofile.config.Config;
import org.letterworks.contracts.api.Ids;
import org.letterworks.http.Problem;
import org.letterworks.service.access.AccessSettings;
import org.letterworks.service.storage.StoredJson;

/** Reads from another service, with this service's own key. It does not ask whether the caller may see the answer. */
@Singleton
public class Peers {
    public enum Service {
        DATASET,
        DESIGN,
        WORDCHAIN,
        SITE;

        String label() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    /** A client is built at its first use, so that it costs a start nothing. */
    private final Cache<String, PeerClient> clientsByPath =
            Caffeine.newBuilder().build();

    private final Config config;
    private final AccessSettings access;

    Peers(Config config, AccessSettings access) {
        this.config = config;
        this.access = access;
    }

    /**
     * The JSON at {@code path/id}, or empty if the service knows no such id.
     *
     * @throws Problem 503 while the service is down or silent, and 502 once it has kept failing on this id
     */
    public <T> Optional<T> get(Service service, String path, String id, Class<T> type) {
        if (!Ids.isWellFormed(id)) {
            return Optional.empty();
        }
        return client(service, path).get(id, type);
    }

    /** The same of {@code path/id/part}. */
    public <T> Optional<T> getPart(Service service, String path, String id, String part, Class<T> type) {
        return Ids.isWellFormed(id) ? client(service, path).getPart(id, part, type) : Optional.empty();
    }

    /** The answer to a question that is too large for a path, and that changes nothing. */
    public <T> T ask(Service service, String path, Object question, Class<T> type) {
        return client(service, path).ask(question, type);
    }

    /** Asks for an id that nobody has, so that the first caller does not wait for a client to be built and run once. */
    public void rehearse(Service service, String path, Class<?> type) {
        StoredJson.MAPPER.readerFor(type);
        try {
            get(service, path, "none", type);
        } catch (Problem down) {
            // The client has been built all the same.
        }
    }

    private PeerClient client(Service service, String path) {
        return clientsByPath.get(path, unused -> connect(service, path));
    }

    private PeerClient connect(Service service, String path) {
        return new PeerClient(
                service.label() + "-service",
                config.getValue("letterworks.services." + service.label(), URI.class)
                        .resolve(path),
                access.serviceKey().map(key -> "Bearer " + key).orElse(null),
                config.getValue("letterworks.peers.patience", Duration.class),
                config.getValue("letterworks.peers.failing-for", Duration.class));
    }
}
