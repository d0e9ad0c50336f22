package org.letterworks.deploy.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.util.HashMap;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** What a cluster would give the pods: Secrets, and addresses that here all lead to loopback. */
final class StandIns {

    private static final Pattern ADDRESS = Pattern.compile("(?<=^|//)[a-z][a-z0-9.-]*:\\d+(?=$|/)");

    private final Map<String, String> secrets = new HashMap<>();
    private final Map<String, String> addresses = new HashMap<>();

    void addSecrets(Manifests manifests) {
        for (JsonNode secret : manifests.all("Secret")) {
            secret.get("stringData")
                    .properties()
                    .forEach(entry -> addSecret(
                            Manifests.name(secret),
                            entry.getKey(),
                            entry.getValue().asText()));
        }
    }

    void addSecret(String name, String key, String value) {
        secrets.put(name + "/" + key, value);
    }

    String secret(String name, String key) {
        assertThat(secrets.keySet()).as("the Secrets that something makes").contains(name + "/" + key);
        return secrets.get(name + "/" + key);
    }

    void addAddress(String inCluster, int port) {
        addresses.put(inCluster, "127.0.0.1:" + port);
    }

    /** Fails on an address that no object in the manifests would serve. */
    String onLoopback(String value) {
        return ADDRESS.matcher(value).replaceAll(address -> {
            assertThat(addresses).as("the addresses that something serves").containsKey(address.group());
            return Matcher.quoteReplacement(addresses.get(address.group()));
        });
    }
}
