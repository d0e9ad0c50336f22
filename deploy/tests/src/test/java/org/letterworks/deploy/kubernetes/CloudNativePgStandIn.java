package org.letterworks.deploy.kubernetes;

import static org.letterworks.deploy.kubernetes.Manifests.items;
import static org.letterworks.deploy.kubernetes.Manifests.name;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.stream.Stream;
import org.letterworks.embedded.Postgres;

/** Does CloudNativePG's work on an embedded server: TLS, and the roles, databases and pg_hba rules of the manifests. */
final class CloudNativePgStandIn implements AutoCloseable {

    private final Postgres server;
    private final Certificate certificate;
    private final Path rules;
    private final StandIns standIns;

    CloudNativePgStandIn(Path folder, StandIns standIns) throws Exception {
        this.standIns = standIns;
        this.certificate = Certificate.make(folder, "postgres");
        this.server = Postgres.throwaway();
        this.rules = Path.of(query("postgres", Postgres.USER, Postgres.PASSWORD, "show hba_file"));
    }

    void reconcile(Manifests manifests) throws Exception {
        JsonNode cluster = manifests.all("Cluster").get(0);
        standIns.addAddress(name(cluster) + "-rw:5432", server.port());
        standIns.addSecret(name(cluster) + "-ca", "ca.crt", Files.readString(certificate.file()));
        try (Connection connection = connect("postgres", Postgres.USER, Postgres.PASSWORD);
                Statement sql = connection.createStatement()) {
            for (JsonNode role : manifests.all("DatabaseRole")) {
                sql.execute("create role %s %s password '%s'"
                        .formatted(
                                role.at("/spec/name").asText(),
                                role.at("/spec/login").asBoolean() ? "login" : "nologin",
                                standIns.secret(
                                        role.at("/spec/passwordSecret/name").asText(), "password")));
            }
            for (JsonNode database : manifests.all("Database")) {
                sql.execute("create database %s owner %s"
                        .formatted(
                                database.at("/spec/name").asText(),
                                database.at("/spec/owner").asText()));
            }
            // The operator puts the manifest's rules ahead of its own last one, which lets any role in by password.
            Stream<String> given = items(cluster.at("/spec/postgresql/pg_hba")).map(JsonNode::asText);
            Files.write(
                    rules,
                    Stream.concat(given, Stream.of("host all all all scram-sha-256"))
                            .toList());
            sql.execute("alter system set ssl_cert_file = '" + certificate.file() + "'");
            sql.execute("alter system set ssl_key_file = '" + certificate.key() + "'");
            sql.execute("alter system set ssl = on");
            sql.execute("select pg_reload_conf()");
        }
    }

    /** The first value that a query gives. */
    String query(String database, String user, String password, String query) throws SQLException {
        try (Connection connection = connect(database, user, password);
                Statement sql = connection.createStatement();
                ResultSet rows = sql.executeQuery(query)) {
            rows.next();
            return rows.getString(1);
        }
    }

    private Connection connect(String database, String user, String password) throws SQLException {
        return DriverManager.getConnection(
                "jdbc:postgresql://127.0.0.1:" + server.port() + "/" + database, user, password);
    }

    @Override
    public void close() {
        server.close();
    }
}
