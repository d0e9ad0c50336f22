package org.letterworks.deploy.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.deploy.kubernetes.Manifests.items;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.letterworks.embedded.Ports;

/**
 * Does the kubelet's work for one Deployment, with a process in place of a container. The environment is the rendered
 * one and nothing else, but for three things: cluster addresses lead to loopback, mount paths lead to temporary
 * folders, and the pod is told which loopback ports are its own.
 */
final class Pod implements AutoCloseable {

    private static final Pattern REFERENCE = Pattern.compile("\\$\\((\\w+)\\)");

    final JsonNode deployment;
    private final JsonNode container;
    private final Map<String, Integer> ports = Map.of("http", Ports.free(), "management", Ports.free());
    private final Map<String, Path> mounts = new HashMap<>();
    private Daemon process;

    Pod(JsonNode deployment) {
        this.deployment = deployment;
        this.container = Manifests.container(deployment);
    }

    int port(String name) {
        return ports.get(name);
    }

    void start(String overlay, Manifests manifests, StandIns standIns, Image image, Path folder) throws IOException {
        for (JsonNode mount : container.get("volumeMounts")) {
            String name = mount.get("name").asText();
            Path volume = folder.resolve(Manifests.name(deployment) + "-" + name);
            mounts.put(mount.get("mountPath").asText(), fill(Files.createDirectory(volume), name, standIns));
        }
        ProcessBuilder builder =
                new ProcessBuilder(command(image)).directory(image.install().toFile());
        Map<String, String> environment = builder.environment();
        environment.clear();
        rendered(manifests, standIns)
                .forEach((name, value) -> environment.put(name, mounted(standIns.onLoopback(value))));
        environment.put("QUARKUS_HTTP_HOST", Ports.LOOPBACK);
        environment.put("QUARKUS_HTTP_PORT", Integer.toString(port("http")));
        environment.put("QUARKUS_MANAGEMENT_HOST", Ports.LOOPBACK);
        environment.put("QUARKUS_MANAGEMENT_PORT", Integer.toString(port("management")));
        process = new Daemon(overlay + "-" + Manifests.name(deployment), builder);
    }

    void await(String probe) {
        process.until("passes its " + probe, () -> passes(probe));
    }

    boolean passes(String probe) throws IOException, InterruptedException {
        JsonNode request = container.get(probe).get("httpGet");
        return new Site(port(request.get("port").asText()), "")
                        .get(request.get("path").asText())
                        .statusCode()
                == 200;
    }

    Daemon process() {
        return process;
    }

    private Path fill(Path folder, String name, StandIns standIns) throws IOException {
        JsonNode volume = items(deployment.at("/spec/template/spec/volumes"))
                .filter(each -> each.get("name").asText().equals(name))
                .findFirst()
                .orElseThrow();
        for (JsonNode item : volume.at("/secret/items")) {
            Path file = Files.writeString(
                    folder.resolve(item.get("path").asText()),
                    standIns.secret(
                            volume.at("/secret/secretName").asText(),
                            item.get("key").asText()));
            Files.setPosixFilePermissions(file, PosixFilePermissions.fromString("r--r--r--"));
        }
        return Files.setPosixFilePermissions(
                folder, PosixFilePermissions.fromString(volume.has("emptyDir") ? "rwxrwxrwx" : "r-xr-xr-x"));
    }

    private Map<String, String> rendered(Manifests manifests, StandIns standIns) {
        Map<String, String> environment = new HashMap<>();
        for (JsonNode source : container.get("envFrom")) {
            JsonNode data = manifests
                    .get("ConfigMap", source.at("/configMapRef/name").asText())
                    .get("data");
            data.properties()
                    .forEach(entry ->
                            environment.put(entry.getKey(), entry.getValue().asText()));
        }
        for (JsonNode variable : container.get("env")) {
            JsonNode secret = variable.at("/valueFrom/secretKeyRef");
            String value = secret.isMissingNode()
                    ? REFERENCE
                            .matcher(variable.get("value").asText())
                            .replaceAll(name -> Matcher.quoteReplacement(environment.get(name.group(1))))
                    : standIns.secret(
                            secret.get("name").asText(), secret.get("key").asText());
            environment.put(variable.get("name").asText(), value);
        }
        return environment;
    }

    private String mounted(String value) {
        String anyMount =
                String.join("|", mounts.keySet().stream().map(Pattern::quote).toList());
        return Pattern.compile("(?<=^|=)(" + anyMount + ")")
                .matcher(value)
                .replaceAll(path ->
                        Matcher.quoteReplacement(mounts.get(path.group()).toString()));
    }

    private List<String> command(Image image) {
        JsonNode security = deployment.at("/spec/template/spec/securityContext");
        String user = security.get("runAsUser").asText();
        String group = security.get("runAsGroup").asText();
        assertThat(image.user()).isEqualTo(user + ":" + group);
        List<String> command = new ArrayList<>();
        if (PodsIT.AS_ROOT) {
            command.addAll(
                    List.of("setpriv", "--reuid=" + user, "--regid=" + group, "--clear-groups", "--no-new-privs"));
        }
        command.add(Path.of(
                        System.getProperty("java.home"),
                        "bin",
                        image.entrypoint().get(0))
                .toString());
        // Halves the start of so many JVMs on one small machine.
        command.add("-XX:TieredStopAtLevel=1");
        image.entrypoint().stream().skip(1).map(this::mounted).forEach(command::add);
        return command;
    }

    @Override
    public void close() {
        if (process != null) {
            process.close();
        }
    }
}
