package org.letterworks.system.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.junit.jupiter.api.Test;
import org.letterworks.cli.Sha256;
import org.letterworks.cli.Waiting;
import org.letterworks.cli.system.Service;
import org.letterworks.harness.Topics;
import org.letterworks.system.PackagedSystem;

class SchoolCommandsIT extends CommandFixture {
    @Test
    void aSchoolIsSetUpAndTakenDownAndTheLogSaysByWhom() throws IOException {
        String school = "cli-school";
        asAdmin("tenants", "add", "CLI School", "--id", school, "--words", "90").succeeded();
        assertThat(asAdmin("tenants", "change", school, "--unfinished-jobs", "7")
                        .succeeded())
                .containsPattern("words +90\n +unfinished jobs +7");
        JsonNode key = asAdmin("keys", "add", "author", "--tenant", school, "--expires", "30d", "--json")
                .json();
        String author = "--key=" + key.path("key").asText();
        run("import", file("school.txt", "sun\nnet"), "-l", "en", "--no-pipeline", author)
                .succeeded();
        assertThat(asAdmin("tenants").succeeded()).containsPattern(school + " +1 +2 +90 ");

        // No list is rejected here, so this address is never called.
        String hook = run(
                        "webhooks",
                        "add",
                        PackagedSystem.url() + "/hook",
                        "--event",
                        "dataset.rejected",
                        "--json",
                        author)
                .json()
                .path("id")
                .asText();
        assertThat(run("webhooks", author).succeeded()).contains(hook, "dataset.rejected");
        assertThat(run("webhooks", "rotate", hook, author).succeeded()).contains("whsec_");
        assertThat(run("webhooks", "deliveries", hook, author).succeeded()).contains("No delivery");
        assertThat(run("webhooks", "resend", hook, "none", author).failed()).contains("does not exist");
        run("webhooks", "delete", hook, author).succeeded();

        String keyId = key.path("id").asText();
        asAdmin("keys", "withdraw", keyId).succeeded();
        assertThat(asAdmin("keys", "--tenant", school, "--withdrawn").succeeded())
                .contains(keyId);
        asAdmin("tenants", "delete", school, "--yes").succeeded();
        assertThat(PackagedSystem.read(PackagedSystem.get().node(Service.SITE).log()))
                .contains("key " + keyId + " made the webhook " + hook)
                .contains(Sha256.of(PackagedSystem.ADMIN.secret()) + " withdrew the author key " + keyId)
                .doesNotContain(key.path("key").asText(), "whsec_");
    }

    @Test
    void anActivityIsSetReadByItsCodeClosedAndDeleted() throws IOException {
        String code = run(
                        "activity",
                        file("class.txt", "cat\nten\nnet"),
                        "-l",
                        "en",
                        "--game=chain",
                        "--title=2B",
                        "--json")
                .json()
                .get("code")
                .asText();

        assertThat(run("activities").succeeded()).contains(code, "2B", "open until");
        assertThat(run("activities", "accept", code, "Tiger").succeeded())
                .contains("tiger", PackagedSystem.url() + "/play/" + code);
        assertThat(run("activities", "results", code, "--csv").succeeded()).contains("player,word,right,wrong");
        assertThat(run("activities", "close", code).succeeded()).contains("closed");
        run("activities", "delete", code).succeeded();
        assertThat(run("activities").succeeded()).doesNotContain(code);
    }

    @Test
    void aDeadLetterIsListedRefusedOnReplayAndDiscarded() throws IOException {
        new Topics(PackagedSystem.get().kafkaServers())
                .send(List.of(new ProducerRecord<>(
                        Topics.named("dataset.submitted"), "command-line", "{}".getBytes(StandardCharsets.UTF_8))));
        Waiting.until(
                Duration.ofMinutes(1), () -> run("dead-letters", "--json").out().contains("command-line"));
        String id = run("dead-letters", "list", "--service=dataset", "--json")
                .json()
                .valueStream()
                .filter(letter -> letter.path("recordKey").asText().equals("command-line"))
                .findFirst()
                .orElseThrow()
                .path("id")
                .asText();

        assertThat(run("dead-letters", "replay", id).failed()).contains("not a CloudEvent");
        assertThat(run("dead-letters").succeeded()).contains(id);
        assertThat(run("dead-letters", "discard", id).succeeded()).isEqualTo("1 dead letter discarded.\n");
        assertThat(run("dead-letters").succeeded()).doesNotContain(id);
    }

    private static Run asAdmin(String... arguments) {
        return run(Stream.concat(Stream.of(arguments), Stream.of("--key=" + PackagedSystem.ADMIN.secret()))
                .toArray(String[]::new));
    }
}
