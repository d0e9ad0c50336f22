package org.letterworks.cli.system;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.CountDownLatch;
import java.util.concurrent.ExecutionException;
import org.jspecify.annotations.Nullable;
import org.letterworks.embedded.Kafka;
import org.letterworks.embedded.Ports;

/** The embedded Kafka broker as a process of its own. */
final class Broker {
    /** In the environment, since any user can read a command line. */
    private static final String PASSWORD = "LETTERWORKS_BROKER_PASSWORD";

    private Broker() {}

    static Node node(
            SharedClasses classes,
            DataDirectory directory,
            Children children,
            int port,
            @Nullable KafkaPassword password) {
        Path readyFile = directory.resolve("kafka.ready");
        List<String> arguments = new ArrayList<>(Jvm.LIGHT.flags(256));
        arguments.addAll(List.of(
                "-Dorg.slf4j.simpleLogger.defaultLogLevel=warn",
                "-Dlog4j.provider=org.apache.logging.log4j.simple.internal.SimpleProvider",
                classes.flag("kafka"),
                Broker.class.getName(),
                directory.resolve("kafka").toString(),
                String.valueOf(port),
                String.valueOf(Ports.free()),
                readyFile.toString()));
        Map<String, String> environment = new HashMap<>(System.getenv());
        environment.putAll(classes.classPath());
        environment.put(PASSWORD, password == null ? "" : password.secret());
        return new Node("kafka", children, arguments, environment, () -> namesOurChild(readyFile));
    }

    /** The broker opens its port before it can serve, so it tells that it is ready by writing its process id. */
    private static boolean namesOurChild(Path readyFile) {
        try {
            long pid = Long.parseLong(Files.readString(readyFile));
            return ProcessHandle.current().children().anyMatch(child -> child.pid() == pid);
        } catch (IOException | NumberFormatException notYet) {
            return false;
        }
    }

    /** Takes the data directory, the port, the controller's port and the file to write when ready. */
    public static void main(String[] arguments) throws InterruptedException {
        Optional<KafkaPassword> password = Optional.ofNullable(System.getenv(PASSWORD))
                .filter(secret -> !secret.isEmpty())
                .map(KafkaPassword::new);
        try {
            Kafka kafka = Kafka.start(
                    Path.of(arguments[0]),
                    Integer.parseInt(arguments[1]),
                    Integer.parseInt(arguments[2]),
                    password.map(KafkaPassword::broker).orElse(Map.of()));
            Runtime.getRuntime().addShutdownHook(new Thread(kafka::close));
            EventTopics.create(
                    kafka.bootstrapServers(),
                    password.map(KafkaPassword::client).orElse(Map.of()));
            Files.writeString(
                    Path.of(arguments[3]),
                    String.valueOf(ProcessHandle.current().pid()));
        } catch (IOException | ExecutionException | RuntimeException e) {
            // The threads of a half-started broker would keep the process alive.
            System.err.println("Kafka did not start: " + e);
            Runtime.getRuntime().halt(1);
        }
        new CountDownLatch(1).await();
    }
}
