package org.letterworks.deploy.kubernetes;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.junit.jupiter.api.AutoClose;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

/** What a real API server, with the operators' schemas, makes of the manifests. */
class ApiServerIT {

    @AutoClose
    private static ApiServer server;

    @BeforeAll
    static void start(@TempDir Path folder) throws Exception {
        Programs.assumeInstalled("kube-apiserver", "etcd", "kubectl", "openssl");
        Path schemas = Path.of(System.getProperty("letterworks.shared"), "crds");
        Programs.assume(Files.isDirectory(schemas), "the operators' schemas are not in " + schemas);
        server = new ApiServer(folder);
        server.awaitReady();
        server.kubectl("", "apply", "--server-side", "-f", schemas.toString()).succeeded();
        server.kubectl("", "wait", "--for=condition=Established", "--timeout=120s", "crd", "--all")
                .succeeded();
        server.apply(Files.readString(Manifests.HOME.resolve("base/namespace.yaml")))
                .succeeded();
    }

    static Stream<String> folders() throws IOException {
        return Stream.concat(Stream.of("base"), Manifests.overlays().stream());
    }

    @ParameterizedTest
    @MethodSource("folders")
    void everyObjectIsAcceptedWithNoWarning(String folder) throws Exception {
        Manifests manifests = Manifests.render(folder);

        assertThat(server.apply(manifests.yaml()).succeeded().out().lines()).hasSameSizeAs(manifests.objects());
    }

    @Test
    void theNewSecretsAreAccepted() throws Exception {
        assertThat(server.apply(Manifests.newSecrets().out()).succeeded().out().lines())
                .hasSize(5);
    }

    @Test
    void aDeploymentThatBreaksPodSecurityWouldBeCaught() throws Exception {
        JsonNode studio = Manifests.render("base").get("Deployment", "letterworks-studio");
        Manifests.container(studio).withObject("/securityContext").remove("capabilities");
        studio.withObject("/metadata").put("name", "broken");

        Programs.Result result = server.apply(studio.toString());

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("would violate PodSecurity");
    }

    @Test
    void aFieldThatAnOperatorDoesNotKnowWouldBeCaught() throws Exception {
        JsonNode pool = Manifests.render("overlays/laptop").get("KafkaNodePool", "kafka");
        pool.withObject("/spec").put("replicaCount", 1);

        Programs.Result result = server.apply(pool.toString());

        assertThat(result.status()).isNotZero();
        assertThat(result.err()).contains("replicaCount");
    }
}
