package org.letterworks.deploy.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.deploy.kubernetes.Manifests.items;
import static org.letterworks.deploy.kubernetes.Manifests.name;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.dataformat.yaml.YAMLMapper;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** How the objects fit together, which an API server does not check. */
class ManifestsIT {

    /** A pod, by its own labels and those of its namespace. */
    private record Peer(boolean ours, JsonNode labels, JsonNode namespace) {}

    @BeforeAll
    static void needsKubectl() {
        Programs.assumeInstalled("kubectl");
    }

    @ParameterizedTest
    @MethodSource("org.letterworks.deploy.kubernetes.ApiServerIT#folders")
    void eachDeploymentHasOneAutoscalerAndOneBudgetAndNoSecretIsRendered(String folder) throws Exception {
        Manifests manifests = Manifests.render(folder);
        List<JsonNode> deployments = manifests.all("Deployment");

        assertThat(manifests.all("Secret")).isEmpty();
        assertThat(Stream.of("HorizontalPodAutoscaler", "ScaledObject")
                        .flatMap(kind -> manifests.all(kind).stream())
                        .map(scaler -> scaler.at("/spec/scaleTargetRef/name").asText()))
                .containsExactlyInAnyOrderElementsOf(
                        deployments.stream().map(Manifests::name).toList());
        for (JsonNode deployment : deployments) {
            assertThat(manifests.all("PodDisruptionBudget"))
                    .filteredOn(budget -> selects(budget.at("/spec/selector"), Manifests.podLabels(deployment)))
                    .hasSize(1);
            assertThat(Manifests.container(deployment)
                            .at("/securityContext/readOnlyRootFilesystem")
                            .asBoolean())
                    .isTrue();
        }
    }

    @Test
    void theTopicsAreThoseOfTheAsyncApiDocument() throws Exception {
        JsonNode document = new YAMLMapper()
                .readTree(Programs.ROOT.resolve("docs/api/asyncapi.yaml").toFile());

        assertThat(Manifests.render("overlays/production").all("KafkaTopic").stream()
                        .map(Manifests::name))
                .containsExactlyInAnyOrderElementsOf(document.get("channels").findValuesAsText("address"));
    }

    /** No network plugin runs here, so the policies are read as Kubernetes defines them. */
    @Test
    void thePoliciesAllowTheFlowsThatAreNeededAndNoOthers() throws Exception {
        Manifests manifests = Manifests.render("overlays/production");
        Map<String, Peer> peers = new LinkedHashMap<>();
        JsonNode home = label("kubernetes.io/metadata.name", "letterworks");
        for (JsonNode deployment : manifests.all("Deployment")) {
            peers.put(
                    name(deployment).replace("letterworks-", ""),
                    new Peer(true, Manifests.podLabels(deployment), home));
        }
        peers.put("postgres", new Peer(true, label("cnpg.io/cluster", "letterworks-postgres"), home));
        peers.put("stranger", new Peer(true, label("app", "stranger"), home));
        peers.put("outsider", outside("kubernetes.io/metadata.name", "default"));
        peers.put("ingress", outside("letterworks/ingress", "true"));
        peers.put("prometheus", outside("letterworks/monitoring", "true"));
        peers.put("keda", outside("kubernetes.io/metadata.name", "keda"));

        List<String> flows = new ArrayList<>();
        peers.forEach((from, source) -> peers.forEach((to, target) -> {
            for (int port : new int[] {5432, 8080, 9000}) {
                if ((source.ours || target.ours)
                        && allows(manifests, source, "egress", target, port)
                        && allows(manifests, target, "ingress", source, port)) {
                    flows.add((from + ">" + to + ":" + port).replace("-worker", ""));
                }
            }
        }));

        List<String> needed = new ArrayList<>(List.of(
                "ingress>studio:8080",
                "prometheus>studio:9000",
                "keda>postgres:5432",
                "postgres>postgres:5432",
                "design>dataset:8080",
                "evaluation>dataset:8080",
                "wordchain>dataset:8080",
                "evaluation>design:8080"));
        for (String service : List.of("dataset", "design", "evaluation", "wordchain")) {
            needed.addAll(List.of(
                    "studio>" + service + ":8080", service + ">postgres:5432", "prometheus>" + service + ":9000"));
        }
        assertThat(flows).hasSameElementsAs(needed);
    }

    private static boolean allows(Manifests manifests, Peer pod, String direction, Peer other, int port) {
        List<JsonNode> policies = manifests.all("NetworkPolicy").stream()
                .map(policy -> policy.get("spec"))
                .filter(spec -> pod.ours && selects(spec.get("podSelector"), pod.labels))
                .filter(spec -> items(spec.get("policyTypes"))
                        .anyMatch(type -> type.asText().equalsIgnoreCase(direction)))
                .toList();
        String side = direction.equals("egress") ? "to" : "from";
        return policies.isEmpty()
                || policies.stream()
                        .flatMap(spec -> items(spec.path(direction)))
                        .filter(rule -> !rule.has(side) || items(rule.get(side)).anyMatch(peer -> names(peer, other)))
                        .anyMatch(rule -> !rule.has("ports")
                                || items(rule.get("ports"))
                                        .anyMatch(each -> each.get("port").asInt() == port));
    }

    private static boolean names(JsonNode peer, Peer pod) {
        return (peer.has("namespaceSelector") ? selects(peer.get("namespaceSelector"), pod.namespace) : pod.ours)
                && selects(peer.path("podSelector"), pod.labels);
    }

    private static boolean selects(JsonNode selector, JsonNode labels) {
        return Manifests.bears(labels, selector.path("matchLabels"))
                && items(selector.path("matchExpressions")).allMatch(expression -> {
                    assertThat(expression.get("operator").asText()).isEqualTo("In");
                    return items(expression.get("values"))
                            .anyMatch(labels.path(expression.get("key").asText())::equals);
                });
    }

    private static Peer outside(String key, String value) {
        return new Peer(false, label("app", "other"), label(key, value));
    }

    private static JsonNode label(String key, String value) {
        return JsonNodeFactory.instance.objectNode().put(key, value);
    }
}
