package org.letterworks.deploy.kubernetes;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.letterworks.deploy.kubernetes.Manifests.items;
import static org.letterworks.deploy.kubernetes.Manifests.name;

import com.fasterxml.jackson.databind.JsonNode;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.UUID;
import java.util.stream.Stream;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.admin.ScramCredentialInfo;
import org.apache.kafka.clients.admin.ScramMechanism;
import org.apache.kafka.clients.admin.UserScramCredentialAlteration;
import org.apache.kafka.clients.admin.UserScramCredentialUpsertion;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.acl.AccessControlEntry;
import org.apache.kafka.common.acl.AclBinding;
import org.apache.kafka.common.acl.AclOperation;
import org.apache.kafka.common.acl.AclPermissionType;
import org.apache.kafka.common.resource.PatternType;
import org.apache.kafka.common.resource.ResourcePattern;
import org.apache.kafka.common.resource.ResourceType;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.letterworks.embedded.Kafka;
import org.letterworks.embedded.Ports;

/** Does Strimzi's work on an embedded broker: TLS, SCRAM, and only the topics, users and rights of the manifests. */
final class StrimziStandIn implements AutoCloseable {

    private static final String LOGIN = "org.apache.kafka.common.security.scram.ScramLoginModule required";

    private final Kafka broker;
    private final Certificate certificate;
    private final StandIns standIns;
    private final int securePort = Ports.free();

    StrimziStandIn(Path folder, StandIns standIns) throws Exception {
        this.standIns = standIns;
        this.certificate = Certificate.make(folder, "kafka");
        int adminPort = Ports.free();
        int controllerPort = Ports.free();
        Map<String, String> settings = new HashMap<>();
        settings.put(
                "listeners",
                "PLAINTEXT://127.0.0.1:%d,CONTROLLER://127.0.0.1:%d,SASL_SSL://127.0.0.1:%d"
                        .formatted(adminPort, controllerPort, securePort));
        settings.put("listener.security.protocol.map", "PLAINTEXT:PLAINTEXT,CONTROLLER:PLAINTEXT,SASL_SSL:SASL_SSL");
        settings.put("sasl.enabled.mechanisms", "SCRAM-SHA-512");
        settings.put("listener.name.sasl_ssl.scram-sha-512.sasl.jaas.config", LOGIN + ";");
        settings.put("ssl.keystore.type", "PEM");
        settings.put("ssl.keystore.key", Files.readString(certificate.key()));
        settings.put("ssl.keystore.certificate.chain", Files.readString(certificate.file()));
        settings.put("authorizer.class.name", "org.apache.kafka.metadata.authorizer.StandardAuthorizer");
        // That is whoever uses the plain listener, whose port no pod is told.
        settings.put("super.users", "User:ANONYMOUS");
        settings.put("auto.create.topics.enable", "false");
        broker = Kafka.start(folder.resolve("kafka"), adminPort, controllerPort, settings);
    }

    void reconcile(Manifests manifests) throws Exception {
        JsonNode cluster = manifests.all("Kafka").get(0);
        standIns.addAddress(
                name(cluster) + "-kafka-bootstrap:" + cluster.at("/spec/kafka/listeners/0/port"), securePort);
        standIns.addSecret(name(cluster) + "-cluster-ca-cert", "ca.crt", Files.readString(certificate.file()));
        List<NewTopic> topics = managed(manifests, "KafkaTopic", cluster)
                .map(topic ->
                        new NewTopic(name(topic), topic.at("/spec/partitions").asInt(), (short) 1))
                .toList();
        List<UserScramCredentialAlteration> users = new ArrayList<>();
        List<AclBinding> rights = new ArrayList<>();
        managed(manifests, "KafkaUser", cluster).forEach(user -> {
            String password = UUID.randomUUID().toString();
            users.add(new UserScramCredentialUpsertion(
                    name(user), new ScramCredentialInfo(ScramMechanism.SCRAM_SHA_512, 4096), password));
            standIns.addSecret(
                    name(user),
                    "sasl.jaas.config",
                    "%s username=\"%s\" password=\"%s\";".formatted(LOGIN, name(user), password));
            items(user.at("/spec/authorization/acls"))
                    .flatMap(acl -> rights(name(user), acl))
                    .forEach(rights::add);
        });
        try (Admin admin = Admin.create(Map.of("bootstrap.servers", broker.bootstrapServers()))) {
            admin.alterUserScramCredentials(users).all().get();
            admin.createAcls(rights).all().get();
            admin.createTopics(topics).all().get();
        }
    }

    void send(String user, String topic, String value) throws Exception {
        Map<String, Object> settings = Map.of(
                "bootstrap.servers",
                "127.0.0.1:" + securePort,
                "security.protocol",
                "SASL_SSL",
                "sasl.mechanism",
                "SCRAM-SHA-512",
                "sasl.jaas.config",
                standIns.secret(user, "sasl.jaas.config"),
                "ssl.truststore.type",
                "PEM",
                "ssl.truststore.location",
                certificate.file().toString());
        try (var producer = new KafkaProducer<>(settings, new ByteArraySerializer(), new ByteArraySerializer())) {
            producer.send(new ProducerRecord<>(topic, value.getBytes(UTF_8))).get();
        }
    }

    private static Stream<JsonNode> managed(Manifests manifests, String kind, JsonNode cluster) {
        return manifests.all(kind).stream()
                .filter(object -> object.at("/metadata/labels/strimzi.io~1cluster")
                        .asText()
                        .equals(name(cluster)));
    }

    private static Stream<AclBinding> rights(String user, JsonNode acl) {
        JsonNode resource = acl.get("resource");
        ResourcePattern pattern = new ResourcePattern(
                ResourceType.fromString(resource.get("type").asText()),
                resource.get("name").asText(),
                resource.path("patternType").asText().equals("prefix") ? PatternType.PREFIXED : PatternType.LITERAL);
        return items(acl.get("operations"))
                .map(operation -> new AccessControlEntry(
                        "User:" + user, "*", AclOperation.fromString(operation.asText()), AclPermissionType.ALLOW))
                .map(entry -> new AclBinding(pattern, entry));
    }

    @Override
    public void close() {
        broker.close();
    }
}
