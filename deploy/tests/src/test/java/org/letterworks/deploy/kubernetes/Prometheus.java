package org.letterworks.deploy.kubernetes;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ArrayNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.letterworks.embedded.Ports;

/** A real Prometheus that scrapes the pods as their annotations ask, and evaluates the given rules. */
final class Prometheus implements AutoCloseable {

    final Site api = new Site(Ports.free(), "");
    final Daemon process;

    Prometheus(Path folder, String rules, List<Pod> pods) throws IOException {
        ArrayNode targets = JsonNodeFactory.instance.arrayNode();
        for (Pod pod : pods) {
            ObjectNode target = targets.addObject();
            target.putArray("targets").add("127.0.0.1:" + pod.port("management"));
            JsonNode metadata = pod.deployment.at("/spec/template/metadata");
            ObjectNode labels = target.putObject("labels").put("namespace", "letterworks");
            labels.set("__metrics_path__", metadata.get("annotations").get("prometheus.io/path"));
            metadata.get("labels")
                    .properties()
                    .forEach(label -> labels.set(label.getKey().replaceAll("\\W", "_"), label.getValue()));
        }
        Files.writeString(folder.resolve("rules.yaml"), rules);
        Path settings = Files.writeString(folder.resolve("prometheus.yaml"), """
                global: {scrape_interval: 3s, scrape_timeout: 3s, evaluation_interval: 1s}
                rule_files: [rules.yaml]
                scrape_configs: [{job_name: pods, static_configs: %s}]
                """.formatted(targets));
        process = new Daemon(
                "prometheus",
                new ProcessBuilder(
                        "prometheus",
                        "--config.file=" + settings,
                        "--storage.tsdb.path=" + folder.resolve("series"),
                        "--web.listen-address=127.0.0.1:" + api.port()));
    }

    @Override
    public void close() {
        process.close();
    }
}
