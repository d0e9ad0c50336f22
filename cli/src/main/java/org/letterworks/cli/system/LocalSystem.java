package org.letterworks.cli.system;

import java.net.URI;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.letterworks.embedded.Ports;

/** The whole of Letterworks on loopback, but for a classroom's studio. Closing it, or ending this JVM, stops every process that it started. */
public final class LocalSystem implements AutoCloseable {
    private final Installation installation;
    private final SystemSettings settings;
    private final DataDirectory directory;
    private final Children children;
    private final ClassSharing sharing;
    private final @Nullable String teachersKey;
    private final @Nullable KafkaPassword kafkaPassword;
    private final Access access;
    private final PostgresServer postgres;
    private final String kafkaServers;
    private final @Nullable Node broker;
    private final Map<Service, Address> addresses = new EnumMap<>(Service.class);
    private final Map<Service, Database> databases = new EnumMap<>(Service.class);
    private final List<Node> replicas = new CopyOnWriteArrayList<>();
    private volatile boolean closing;
    private volatile boolean interrupted;

    /** Takes the data directory and starts nothing yet. */
    public LocalSystem(Installation installation, SystemSettings settings) {
        this.installation = installation;
        this.settings = settings;
        this.directory = DataDirectory.lock(settings.dataDirectory());
        this.children = new Children(directory);
        this.sharing = new ClassSharing(installation, directory, wanted().toList());
        boolean classroom = settings.host() != null;
        this.teachersKey = classroom ? directory.teachersKey() : null;
        this.kafkaPassword = classroom && settings.outsideKafka() == null
                ? new KafkaPassword(directory.secret("kafka.password"))
                : null;
        this.access = Access.of(settings.environment(), teachersKey);
        this.postgres = new PostgresServer(directory, classroom);
        int kafkaPort = Objects.requireNonNullElseGet(settings.kafkaPort(), Ports::free);
        this.kafkaServers = Objects.requireNonNullElse(settings.outsideKafka(), Ports.LOOPBACK + ":" + kafkaPort);
        this.broker = settings.outsideKafka() == null
                ? Broker.node(sharing.broker(), directory, children, kafkaPort, kafkaPassword)
                : null;
        Service.backends().forEach(service -> addresses.put(service, Address.free()));
        addresses.put(
                Service.STUDIO,
                new Address(
                        Objects.requireNonNullElse(settings.host(), Ports.LOOPBACK), settings.port(), Ports.free()));
    }

    /** Starts everything and returns once it is ready, telling each step to {@code progress}. */
    public LocalSystem start(Consumer<String> progress) {
        return start(progress, List.of(), () -> {});
    }

    /** Starts the {@code first} services ahead of the others, which are never started if {@code trial} then fails. */
    public LocalSystem start(Consumer<String> progress, List<Service> first, Runnable trial) {
        Runtime.getRuntime().addShutdownHook(new Thread(() -> {
            if (!closing) {
                interrupted = true;
                progress.accept("Stopping");
            }
            close();
        }));
        try {
            if (children.killAll() > 0) {
                progress.accept("Stopped the processes that a killed run left behind");
            }
            postgres.stop();
            directory.emptyScratch();
            Preflight.check(settings);
            directory.recordUrl(url());
            progress.accept("Starting, with data and logs in " + directory.resolve(""));
            startServers(progress);
            startServices(wanted().filter(first::contains).toList(), progress);
            trial.run();
            startServices(wanted().filter(service -> !first.contains(service)).toList(), progress);
            sharing.makeMissing(children, progress);
            return this;
        } catch (RuntimeException e) {
            close();
            throw e;
        }
    }

    /** The one origin of the pages and the API. */
    public URI url() {
        return address(Service.STUDIO).url();
    }

    /** An author's key for this run, unless the system is open. */
    public Optional<String> key() {
        return Optional.ofNullable(access.runnerKey());
    }

    /** An author's key that outlasts the run, if the system serves a classroom. */
    public Optional<String> teachersKey() {
        return Optional.ofNullable(teachersKey);
    }

    public Address address(Service service) {
        return Objects.requireNonNull(addresses.get(service));
    }

    public Database database(Service service) {
        return Objects.requireNonNull(databases.get(service), "no database");
    }

    public String kafkaServers() {
        return kafkaServers;
    }

    public DataDirectory directory() {
        return directory;
    }

    public PostgresServer postgres() {
        return postgres;
    }

    public Node broker() {
        return Objects.requireNonNull(broker, "Kafka is not embedded");
    }

    /** The first replica of a service, which is the one that the others call. */
    public Node node(Service service) {
        return replicas.stream()
                .filter(node -> node.name().equals(service.module()))
                .findFirst()
                .orElseThrow();
    }

    /** Every JVM of the system. */
    public List<Node> nodes() {
        return Stream.concat(Stream.ofNullable(broker), replicas.stream()).toList();
    }

    /** Starts one more replica of a service, on ports of its own, and returns at once. */
    public Node addReplica(Service service) {
        return launch(service, service.module() + "-" + replicas.size(), Address.free());
    }

    /** The settings that tie a service to this system, as environment variables. */
    public Map<String, String> wiring(Service service) {
        return wiring(service, address(service));
    }

    /** Whether it is closing because this JVM was told to end. */
    public boolean isInterrupted() {
        return interrupted;
    }

    boolean isClosing() {
        return closing;
    }

    @Override
    public synchronized void close() {
        if (closing) {
            return;
        }
        closing = true;
        children.refuseMore();
        // The services go first, since they hand their jobs back to the database and their partitions to Kafka.
        try (directory) {
            Node.stopAll(replicas);
            Node.stopAll(Stream.ofNullable(broker).toList());
            postgres.close();
            children.killAll();
        }
    }

    private void startServers(Consumer<String> progress) {
        Database server = settings.outsidePostgres();
        if (server != null) {
            createDatabases(server);
        }
        if (broker != null) {
            broker.start();
        }
        if (server == null) {
            postgres.start();
            createDatabases(postgres.database());
        }
        progress.accept("PostgreSQL is ready at " + Objects.requireNonNullElse(server, postgres.database()));
        if (broker != null) {
            broker.awaitReady();
        }
        progress.accept("Kafka is ready at " + kafkaServers
                + (kafkaPassword == null
                        ? ""
                        : ", for clients with the settings in "
                                + directory.write("kafka.properties", kafkaPassword.properties())));
    }

    private void createDatabases(Database server) {
        Service.backends().forEach(service -> databases.put(service, server.ensureSibling(service.database())));
    }

    private void startServices(List<Service> services, Consumer<String> progress) {
        services.forEach(service -> launch(service, service.module(), address(service)));
        services.forEach(service -> awaitReady(service, progress));
    }

    private void awaitReady(Service service, Consumer<String> progress) {
        node(service).awaitReady();
        Address address = address(service);
        progress.accept("%s is ready at %s (health and metrics on port %d)"
                .formatted(service.module(), address.url(), address.managementPort()));
    }

    private Stream<Service> wanted() {
        return Stream.of(Service.values()).filter(service -> !settings.without().contains(service));
    }

    private Node launch(Service service, String name, Address address) {
        List<String> arguments = new ArrayList<>(service.jvmFlags());
        Program program = Program.of(installation.jar(service));
        SharedClasses classes = sharing.of(service);
        arguments.add(classes.flag(name));
        arguments.addAll(settings.jvmFlags());
        arguments.addAll(program.javaArguments());
        Map<String, String> environment = new HashMap<>(settings.environment());
        environment.putAll(wiring(service, address));
        environment.putAll(classes.classPath(program.jar()));
        Node node = new Node(name, children, arguments, environment, address::isReady);
        replicas.add(node);
        node.start();
        return node;
    }

    private Map<String, String> wiring(Service service, Address address) {
        Map<String, String> wiring = new TreeMap<>(access.settings());
        wiring.put("QUARKUS_HTTP_HOST", address.host());
        wiring.put("QUARKUS_HTTP_PORT", String.valueOf(address.port()));
        wiring.put("QUARKUS_MANAGEMENT_HOST", Ports.LOOPBACK);
        wiring.put("QUARKUS_MANAGEMENT_PORT", String.valueOf(address.managementPort()));
        for (Service other : Service.backends()) {
            wiring.put(
                    "LETTERWORKS_SERVICES_" + other.name(), address(other).url().toString());
        }
        if (service != Service.STUDIO) {
            Database database = database(service);
            wiring.put("QUARKUS_DATASOURCE_JDBC_URL", database.url());
            wiring.put("QUARKUS_DATASOURCE_USERNAME", database.user());
            wiring.put("QUARKUS_DATASOURCE_PASSWORD", database.password());
            wiring.put("KAFKA_BOOTSTRAP_SERVERS", kafkaServers);
            if (kafkaPassword != null) {
                wiring.putAll(kafkaPassword.environment());
            }
        }
        return wiring;
    }
}
