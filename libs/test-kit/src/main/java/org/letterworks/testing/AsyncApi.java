package org.letterworks.testing;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import com.networknt.schema.JsonSchemaFactory;
import com.networknt.schema.SpecVersion;
import com.networknt.schema.ValidationMessage;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;

/** Holds events against docs/api/asyncapi.yaml. */
public final class AsyncApi {
    private final JsonNode document;
    private final Map<String, String> payloadByTopic = new LinkedHashMap<>();

    public AsyncApi() {
        Path file = Path.of(System.getProperty("letterworks.root"), "docs/api/asyncapi.yaml");
        try {
            document = new YAMLMapper().readTree(file.toFile());
        } catch (IOException e) {
            throw new UncheckedIOException(e);
        }
        // The document leaves room for later fields. Today's events must have none that it does not describe.
        for (JsonNode schema : document.at("/components/schemas")) {
            if (schema.has("properties")) {
                ((ObjectNode) schema).put("additionalProperties", false);
            }
        }
        document.get("channels")
                .properties()
                .forEach(channel -> payloadByTopic.put(
                        channel.getValue().get("address").asText(),
                        "#/channels/" + channel.getKey() + "/messages/event/payload"));
    }

    public Set<String> topics() {
        return payloadByTopic.keySet();
    }

    /** The ways in which a whole CloudEvent differs from what the document says of its topic. */
    public List<String> faultsOf(String topic, JsonNode event) {
        String payload = payloadByTopic.get(topic);
        if (payload == null) {
            return List.of(topic + " is not in the document");
        }
        ObjectNode schema = ((ObjectNode) document.deepCopy()).put("$ref", payload);
        schema.retain("$ref", "channels", "components");
        return JsonSchemaFactory.getInstance(SpecVersion.VersionFlag.V7).getSchema(schema).validate(event).stream()
                .map(ValidationMessage::getMessage)
                .toList();
    }
}
