package org.letterworks.embedded;

import static org.letterworks.embedded.Ports.LOOPBACK;

import java.io.OutputStream;
import java.io.PrintStream;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.Properties;
import kafka.server.KafkaConfig;
import kafka.server.KafkaRaftServer;
import org.apache.kafka.common.Uuid;
import org.apache.kafka.common.utils.Time;
import org.apache.kafka.metadata.storage.Formatter;

/** A one-node Kafka cluster in this JVM. It makes topics on first use, and keeps its records across restarts. */
public final class Kafka implements AutoCloseable {
    private static final int NODE = 1;
    private static final String CONTROLLER = "CONTROLLER";

    private final KafkaRaftServer server;
    private final int port;

    private Kafka(KafkaRaftServer server, int port) {
        this.server = server;
        this.port = port;
    }

    /** Returns once the broker takes requests. Both ports may differ from those of the last start. */
    public static Kafka start(Path dir, int port, int controllerPort) {
        return start(dir, port, controllerPort, Map.of());
    }

    /** As {@link #start(Path, int, int)}, with broker settings that take the place of the usual ones. */
    public static Kafka start(Path dir, int port, int controllerPort, Map<String, String> overrides) {
        Path logs = dir.toAbsolutePath();
        if (!Files.exists(logs.resolve("meta.properties"))) {
            format(logs);
        }
        Properties settings = settings(logs, port, controllerPort);
        settings.putAll(overrides);
        var server = new KafkaRaftServer(KafkaConfig.fromProps(settings, false), Time.SYSTEM);
        server.startup();
        return new Kafka(server, port);
    }

    public String bootstrapServers() {
        return LOOPBACK + ":" + port;
    }

    @Override
    public void close() {
        server.shutdown();
        server.awaitShutdown();
    }

    private static void format(Path logs) {
        try {
            new Formatter()
                    .setPrintStream(new PrintStream(OutputStream.nullOutputStream(), false, StandardCharsets.UTF_8))
                    .setNodeId(NODE)
                    .setClusterId(Uuid.randomUuid().toString())
                    .setControllerListenerName(CONTROLLER)
                    .addDirectory(logs.toString())
                    .setMetadataLogDirectory(logs.toString())
                    .run();
        } catch (Exception e) {
            throw new IllegalStateException("Kafka cannot use the directory " + logs, e);
        }
    }

    private static Properties settings(Path logs, int port, int controllerPort) {
        String controller = LOOPBACK + ":" + controllerPort;
        var settings = new Properties();
        settings.setProperty("process.roles", "broker,controller");
        settings.setProperty("node.id", String.valueOf(NODE));
        settings.setProperty("log.dirs", logs.toString());
        settings.setProperty(
                "listeners", "PLAINTEXT://" + LOOPBACK + ":" + port + "," + CONTROLLER + "://" + controller);
        settings.setProperty("controller.listener.names", CONTROLLER);
        settings.setProperty("controller.quorum.voters", NODE + "@" + controller);
        settings.setProperty("offsets.topic.replication.factor", "1");
        settings.setProperty("offsets.topic.num.partitions", "1");
        settings.setProperty("transaction.state.log.replication.factor", "1");
        settings.setProperty("transaction.state.log.min.isr", "1");
        settings.setProperty("group.initial.rebalance.delay.ms", "0");
        // With no replica to fall back on, an acknowledged record must be on the disk.
        settings.setProperty("log.flush.interval.messages", "1");
        // After a kill, the broker cannot register again until its old session ends.
        settings.setProperty("broker.heartbeat.interval.ms", "500");
        settings.setProperty("broker.session.timeout.ms", "6000");
        // The defaults are sized for a busy cluster: the cleaner's buffer alone is 128 MB.
        settings.setProperty("log.cleaner.dedupe.buffer.size", String.valueOf(4 << 20));
        settings.setProperty("num.network.threads", "1");
        settings.setProperty("num.io.threads", "2");
        settings.setProperty("background.threads", "2");
        settings.setProperty("group.coordinator.threads", "1");
        return settings;
    }
}
