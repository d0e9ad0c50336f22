package org.letterworks.system.releases;

import static java.util.Map.entry;

import java.io.IOException;
import java.net.http.HttpClient;
import java.net.http.HttpRequest;
import java.net.http.HttpRequest.BodyPublisher;
import java.net.http.HttpRequest.BodyPublishers;
import java.net.http.HttpResponse.BodyHandlers;
import java.nio.file.Path;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.awaitility.Awaitility;
import org.awaitility.core.ConditionFactory;
import org.letterworks.cli.Sha256;
import org.letterworks.embedded.Kafka;
import org.letterworks.embedded.Ports;
import org.letterworks.harness.Topics;
import org.letterworks.harness.UpProcess;
import org.letterworks.system.access.TestIssuer;

/**
 * Any version of Letterworks, started by its own script over a Kafka and a PostgreSQL of ours. It is known only by its
 * public surface, so the same code records an old release and tests today's.
 */
final class BlackBox implements AutoCloseable {
    /** The same in every run, since a stored idempotency key belongs to its caller. */
    static final String KEY = "lw_baseline";

    static final String ADMIN_KEY = "lw_baseline_admin";

    private static final String FOR_EVER = "P36500D";

    private static final Map<String, String> SETTINGS = Map.ofEntries(
            entry("LETTERWORKS_ACCESS_KEYS", "author:" + Sha256.of(KEY) + ",admin:" + Sha256.of(ADMIN_KEY)),
            // What a release stored must not have expired when it is opened.
            entry("LETTERWORKS_ACTIVITIES_LONGEST_LIFETIME", FOR_EVER),
            entry("LETTERWORKS_ACTIVITIES_USUAL_LIFETIME", FOR_EVER),
            entry("LETTERWORKS_CHAINS_GAME_LIFETIME", FOR_EVER),
            entry("LETTERWORKS_EVENTS_IDS_KEPT_FOR", FOR_EVER),
            entry("LETTERWORKS_IDEMPOTENCY_KEPT_FOR", FOR_EVER),
            entry("LETTERWORKS_IMPORT_PARTS_KEPT_FOR", FOR_EVER),
            entry("LETTERWORKS_WEBHOOKS_KEPT_FOR", FOR_EVER),
            entry("LETTERWORKS_WEBHOOKS_ALLOWED_HOSTS", Ports.LOOPBACK),
            // An activity's link would otherwise have the port of the day.
            entry("LETTERWORKS_ACTIVITIES_PUBLIC_URL", "https://school.example"),
            entry("LETTERWORKS_PIPELINE_SEARCH_SECONDS", "0.2"),
            entry("LETTERWORKS_PIPELINE_CHAIN_SECONDS", "1"),
            // A job that is held at its end keeps its worker.
            entry("LETTERWORKS_JOBS_WORKERS", "8"),
            entry("KAFKA_SECURITY_PROTOCOL", "PLAINTEXT"));

    final Databases databases;
    final Topics topics;

    private final HttpClient http =
            HttpClient.newBuilder().version(HttpClient.Version.HTTP_1_1).build();
    private final Path checkout;
    private final Path folder;
    private final Kafka kafka;
    private UpProcess up;

    /** Starts the two servers, with their data and all logs under {@code folder}, but not yet Letterworks. */
    BlackBox(Path checkout, Path folder) throws IOException {
        this.checkout = checkout;
        this.folder = folder;
        this.databases = new Databases();
        this.kafka = Kafka.start(folder.resolve("kafka"), Ports.free(), Ports.free());
        this.topics = new Topics(kafka.bootstrapServers());
    }

    static ConditionFactory patiently(String awaited) {
        return Awaitility.await(awaited)
                .atMost(Duration.ofMinutes(2))
                .pollDelay(Duration.ZERO)
                .pollInterval(Duration.ofMillis(300));
    }

    /** Gives {@code up} everything by its settings and nothing by flags, so that a start shows that it reads them. */
    void start() throws IOException {
        int port = Ports.free();
        Map<String, String> settings = new HashMap<>(SETTINGS);
        settings.putAll(databases.settings());
        settings.put("LETTERWORKS_PORT", String.valueOf(port));
        settings.put("LETTERWORKS_DATA_DIR", data().toString());
        settings.put("KAFKA_BOOTSTRAP_SERVERS", kafka.bootstrapServers());
        settings.put("LETTERWORKS_ACCESS_OIDC_ISSUER", new TestIssuer().url());
        settings.put("LETTERWORKS_STUDIO_OIDC_CLIENT_ID", "studio");
        settings.put(Settings.UNKNOWN, "1");
        settings.put(
                "LETTERWORKS_JVM_FLAGS",
                System.getenv().getOrDefault("LETTERWORKS_JVM_FLAGS", "") + " " + Settings.LOG_EVERY_READ);
        up = new UpProcess(script(), data(), port, settings, List.of("--no-pipeline"));
        up.awaitOutput(UpProcess.SERVING);
    }

    Answer send(Request request) {
        return send(
                request, request.body() == null ? BodyPublishers.noBody() : BodyPublishers.ofString(request.body()));
    }

    Answer send(Request request, BodyPublisher body) {
        HttpRequest.Builder builder = HttpRequest.newBuilder(up.url().resolve(request.path()))
                .method(request.method(), body)
                .timeout(Duration.ofMinutes(2))
                .header("Authorization", "Bearer " + KEY);
        if (request.headers() != null) {
            request.headers().forEach(builder::setHeader);
        }
        try {
            return Answer.of(http.send(builder.build(), BodyHandlers.ofByteArray()));
        } catch (IOException | InterruptedException e) {
            throw new IllegalStateException(request + " got no answer", e);
        }
    }

    void publish(List<Event> events) {
        topics.send(events.stream().map(Event::toRecord).toList());
    }

    CommandLine commandLine() {
        return new CommandLine(
                script(), folder, Map.of("LETTERWORKS_URL", up.url().toString(), "LETTERWORKS_KEY", KEY));
    }

    Path logs() {
        return data().resolve("logs");
    }

    void stopKafka() {
        kafka.close();
    }

    /** Ends every process of Letterworks as a power cut would, so that none hands a job back. */
    void kill() {
        List<ProcessHandle> processes = up.processes();
        up.kill();
        processes.forEach(ProcessHandle::destroyForcibly);
        databases.endSessions();
    }

    @Override
    public void close() {
        try (databases;
                kafka) {
            if (up != null) {
                kill();
            }
        }
    }

    private Path script() {
        return checkout.resolve("letterworks");
    }

    private Path data() {
        return folder.resolve("data");
    }
}
