package org.letterworks.testing;

import static java.nio.charset.StandardCharsets.UTF_8;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.ObjectMapper;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Properties;
import java.util.Set;
import java.util.UUID;
import java.util.concurrent.ExecutionException;
import org.apache.kafka.clients.admin.Admin;
import org.apache.kafka.clients.admin.NewTopic;
import org.apache.kafka.clients.consumer.ConsumerRecord;
import org.apache.kafka.clients.consumer.KafkaConsumer;
import org.apache.kafka.clients.producer.KafkaProducer;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.apache.kafka.common.TopicPartition;
import org.apache.kafka.common.serialization.ByteArrayDeserializer;
import org.apache.kafka.common.serialization.ByteArraySerializer;
import org.apache.kafka.common.serialization.StringDeserializer;
import org.apache.kafka.common.serialization.StringSerializer;

/**
 * A test's own seat at Kafka. Events go by their short names, such as {@code dataset.ready}, and each one that a test
 * reads is held against the AsyncAPI document.
 */
public final class Events implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(1);
    private static final ObjectMapper JSON = new ObjectMapper();

    private final AsyncApi contract = new AsyncApi();
    private final KafkaProducer<String, byte[]> producer;
    private final KafkaConsumer<String, byte[]> consumer;
    private final List<ConsumerRecord<String, byte[]>> received = new ArrayList<>();

    public Events(String bootstrapServers) {
        Properties settings = new Properties();
        settings.put("bootstrap.servers", bootstrapServers);
        createMissingTopics(settings);
        producer = new KafkaProducer<>(settings, new StringSerializer(), new ByteArraySerializer());
        settings.put("auto.offset.reset", "earliest");
        consumer = new KafkaConsumer<>(settings, new StringDeserializer(), new ByteArrayDeserializer());
        consumer.assign(contract.topics().stream()
                .flatMap(topic -> consumer.partitionsFor(topic).stream())
                .map(partition -> new TopicPartition(partition.topic(), partition.partition()))
                .toList());
    }

    public static String topic(String name) {
        return "letterworks." + name + ".v1";
    }

    /** Sends {@code data}, a record, a map or a tree, in a new CloudEvent; returns its bytes, to send them again. */
    public byte[] publish(String name, String key, Object data) {
        ObjectNode event = JSON.createObjectNode()
                .put("specversion", "1.0")
                .put("id", UUID.randomUUID().toString())
                .put("source", "/tests")
                .put("type", topic(name));
        byte[] value = event.set("data", JSON.valueToTree(data)).toString().getBytes(UTF_8);
        publishRaw(name, key, value, Map.of());
        return value;
    }

    public void publishRaw(String name, String key, byte[] value, Map<String, String> headers) {
        ProducerRecord<String, byte[]> record = new ProducerRecord<>(topic(name), key, value);
        headers.forEach((header, text) -> record.headers().add(header, text.getBytes(UTF_8)));
        try {
            producer.send(record).get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException("Kafka did not take the record", e);
        }
    }

    /** The data of the first event with this key. */
    public JsonNode await(String name, String key) {
        return await(name, key, 1).get(0);
    }

    /** The data of all distinct events with this key so far, once there are at least {@code count}. */
    public synchronized List<JsonNode> await(String name, String key, int count) {
        Instant deadline = Instant.now().plus(PATIENCE);
        while (true) {
            consumer.poll(Duration.ofMillis(100)).forEach(received::add);
            List<JsonNode> found = dataOf(topic(name), key);
            if (found.size() >= count) {
                return found;
            }
            if (Instant.now().isAfter(deadline)) {
                throw new AssertionError("Wanted %d of %s for %s, and got %s".formatted(count, name, key, found));
            }
        }
    }

    private List<JsonNode> dataOf(String topic, String key) {
        Map<String, JsonNode> byId = new LinkedHashMap<>();
        for (ConsumerRecord<String, byte[]> record : received) {
            if (record.topic().equals(topic) && key.equals(record.key())) {
                JsonNode event = parse(record.value());
                List<String> faults = contract.faultsOf(topic, event);
                if (!faults.isEmpty()) {
                    throw new AssertionError(event + " does not match the AsyncAPI document: " + faults);
                }
                byId.put(event.get("id").asText(), event.get("data"));
            }
        }
        return List.copyOf(byId.values());
    }

    private static JsonNode parse(byte[] value) {
        try {
            return JSON.readTree(value);
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
    }

    private void createMissingTopics(Properties settings) {
        try (Admin admin = Admin.create(settings)) {
            Set<String> existing = admin.listTopics().names().get();
            admin.createTopics(contract.topics().stream()
                            .filter(topic -> !existing.contains(topic))
                            .map(topic -> new NewTopic(topic, 1, (short) 1))
                            .toList())
                    .all()
                    .get();
        } catch (InterruptedException | ExecutionException e) {
            throw new IllegalStateException("Kafka did not make the topics", e);
        }
    }

    @Override
    public synchronized void close() {
        producer.close();
        consumer.close();
    }
}
