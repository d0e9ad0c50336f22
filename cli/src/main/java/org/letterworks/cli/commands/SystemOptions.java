package org.letterworks.cli.commands;

import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.letterworks.cli.system.Database;
import org.letterworks.cli.system.Installation;
import org.letterworks.cli.system.Service;
import org.letterworks.cli.system.SystemSettings;
import picocli.CommandLine.ITypeConverter;
import picocli.CommandLine.Option;
import picocli.CommandLine.TypeConversionException;

/** Where {@code up} listens and keeps its data, and which parts it does not start itself. */
final class SystemOptions {
    /** Takes {@code design} as well as {@code design-service}. */
    static final class ServiceName implements ITypeConverter<Service> {
        @Override
        public Service convert(String name) {
            return Stream.of(Service.values())
                    .filter(service -> name.equals(service.module()) || name.equals(service.shortName()))
                    .findFirst()
                    .orElseThrow(() -> new TypeConversionException("'" + name + "' is not one of "
                            + Stream.of(Service.values()).map(Service::module).toList()));
        }
    }

    @Option(
            names = {"-p", "--port"},
            paramLabel = "PORT",
            defaultValue = "${env:LETTERWORKS_PORT:-8080}",
            description = "The port of the pages and the API. Default: LETTERWORKS_PORT, or 8080.")
    private int port;

    @Option(
            names = "--host",
            paramLabel = "ADDRESS",
            defaultValue = "${env:LETTERWORKS_HOST}",
            description =
                    "Serve a classroom at this address of the machine, with keys and passwords on. Default: LETTERWORKS_HOST, or this machine alone.")
    private @Nullable String host;

    @Option(
            names = {"-d", "--data-dir"},
            paramLabel = "DIR",
            defaultValue = "${env:LETTERWORKS_DATA_DIR}",
            description =
                    "Where data and logs are kept. Default: LETTERWORKS_DATA_DIR, or .letterworks in the checkout (for a release, in your home).")
    private @Nullable Path dataDirectory;

    @Option(
            names = "--kafka-port",
            paramLabel = "PORT",
            defaultValue = "${env:LETTERWORKS_KAFKA_PORT}",
            description = "The embedded broker's port. Default: LETTERWORKS_KAFKA_PORT, or a free one.")
    private @Nullable Integer kafkaPort;

    @Option(
            names = "--kafka",
            paramLabel = "HOST:PORT",
            defaultValue = "${env:KAFKA_BOOTSTRAP_SERVERS}",
            description = "Use this Kafka instead of the embedded one. Default: KAFKA_BOOTSTRAP_SERVERS.")
    private @Nullable String kafka;

    @Option(
            names = "--postgres",
            paramLabel = "JDBC_URL",
            defaultValue = "${env:LETTERWORKS_POSTGRES_URL}",
            description =
                    "Use this PostgreSQL instead of the embedded one, as LETTERWORKS_POSTGRES_USER with LETTERWORKS_POSTGRES_PASSWORD. Default: LETTERWORKS_POSTGRES_URL.")
    private @Nullable String postgres;

    @Option(
            names = "--without",
            paramLabel = "SERVICE",
            converter = ServiceName.class,
            description =
                    "Leave a service out, and give the settings with which 'mvn quarkus:dev' takes its place. Runs no pipeline.")
    List<Service> without = new ArrayList<>();

    SystemSettings settings(Installation installation) {
        Database outside = postgres == null || postgres.isBlank()
                ? null
                : new Database(
                        postgres,
                        System.getenv().getOrDefault("LETTERWORKS_POSTGRES_USER", "postgres"),
                        System.getenv().getOrDefault("LETTERWORKS_POSTGRES_PASSWORD", ""));
        // Nobody is calling yet and there is no other replica to take the calls, so a warm-up would only delay the
        // start.
        Map<String, String> environment = new HashMap<>(Map.of("LETTERWORKS_WARM_UP_REQUESTS", "0"));
        environment.putAll(System.getenv());
        return new SystemSettings(
                Objects.requireNonNullElseGet(dataDirectory, installation::defaultDataDirectory),
                host == null || host.isBlank() ? null : host.strip(),
                port,
                kafkaPort,
                kafka == null || kafka.isBlank() ? null : kafka,
                outside,
                Set.copyOf(without),
                environment);
    }
}
