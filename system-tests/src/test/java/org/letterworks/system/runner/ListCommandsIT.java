package org.letterworks.system.runner;

import static org.assertj.core.api.Assertions.assertThat;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.concurrent.TimeUnit;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.Timeout;
import org.letterworks.cli.client.Datasets;
import org.letterworks.cli.client.Query;
import org.letterworks.contracts.api.Ids;
import org.letterworks.contracts.kit.WordPicture;
import org.letterworks.embedded.Ports;
import org.letterworks.system.PackagedSystem;

class ListCommandsIT extends CommandFixture {
    @Test
    void importReportsWhatItDroppedAndWaitsForThePipeline() throws IOException {
        String file = file("class 1.csv", "page,word\n1,Sun\n2,net\n3,ten\n4,кот\n5,sun\n6,tea\n7,ant\n");

        assertThat(run("import", file, "-l", "en", "--dry-run").succeeded())
                .contains("5 words", "кот", "Nothing was stored");
        assertThat(run("import", file, "-l", "en", "--wait").succeeded())
                .contains("class 1.csv: 5 words in en", "5 of the list's 5 words", "longest chain");
    }

    @Test
    void importTakesAPlanOfItsOwn() throws IOException {
        String plan = file(
                "plan.json",
                "{\"designs\": [{\"cubeCount\": 5, \"method\": \"lf\"}, {\"cubeCount\": 5, \"method\": \"vl\"}]}");

        assertThat(run("import", file("plan.txt", "sun\nnet"), "-l", "en", "--plan", plan, "--wait")
                        .succeeded())
                .contains("The best 5 cubes", "LF", "VL", "letterworks kit --design")
                .doesNotContain("chain");
    }

    @Test
    void commandsOnOneFileShareADatasetUntilTheFileChanges() throws IOException {
        String id = run("import", file("a.txt", "sun\nnet"), "-l", "en", "--no-pipeline", "--json")
                .json()
                .path("id")
                .asText();

        assertThat(run("import", id, "--json").json().path("wordCount").asInt()).isEqualTo(2);
        assertThat(designedFor(file("a.txt", "sun\nnet"))).isEqualTo(id);
        assertThat(designedFor(file("a.txt", "sun\nten"))).isNotEqualTo(id);
    }

    @Test
    void aListIsRevisedRenamedAndFoundWithItsPictures() throws IOException {
        String external = Ids.next();
        String old = run(
                        "import",
                        file("pets.txt", "cat\ndgo\nhat"),
                        "-l",
                        "en",
                        "--no-pipeline",
                        "--external-id",
                        external,
                        "--json")
                .json()
                .path("id")
                .asText();
        Datasets datasets = PackagedSystem.api().datasets();
        ByteArrayOutputStream png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(4, 4, BufferedImage.TYPE_INT_RGB), "png", png);
        datasets.addPicture(old, "dgo", png.toByteArray());

        String next = run(
                        "revise",
                        old,
                        "--replace",
                        "dgo=dog",
                        "--remove",
                        "hat",
                        "--add",
                        "owl=a bird",
                        "--name",
                        "Pets",
                        "--json")
                .json()
                .path("id")
                .asText();
        assertThat(run("revise", old, "--remove", "cat").failed()).contains(next);
        datasets.delete(old);

        assertThat(datasets.words(next)).containsExactly("cat", "dog", "owl");
        assertThat(PackagedSystem.api()
                        .firstItems(new Query("/v1/pictures").with("datasetId", next), 9, WordPicture.class))
                .extracting(WordPicture::word)
                .containsExactly("dog");
        assertThat(run("lists", "--external-id", external).succeeded())
                .contains(next, "Pets")
                .hasLineCount(2);
    }

    @Test
    void aRefusalIsOneLineInTheServicesOwnWords() throws IOException {
        String file = file("a.txt", "net\nten");

        assertThat(run("import", file, "-l", "xx").failed()).hasLineCount(1).contains("xx");
        assertThat(run("design", "no-such-dataset").failed()).hasLineCount(1).contains("no file or dataset named");
        assertThat(run("design", file, "-l", "en", "--require=net", "--forbid=ten")
                        .failed())
                .contains("net", "ten");
        assertThat(run("import", file, "--key=" + PackagedSystem.PLAYER.secret())
                        .failed())
                .contains("author")
                .doesNotContain(PackagedSystem.PLAYER.secret());
    }

    @Test
    @Timeout(value = 5, unit = TimeUnit.MINUTES)
    void upRefusesAListThatNeedsAnAnswerAsSoonAsItCanBeRead() throws IOException {
        Path data = temp.resolve("data");

        Run up = exactly(
                "",
                List.of("up", file("a.txt", "sun net"), "-l", "en", "-d", data.toString(), "--port=" + Ports.free()));

        assertThat(up.failed())
                .contains("dataset-service is ready", "--separator")
                .doesNotContain("studio is ready");
        assertThat(data.resolve("kafka")).isDirectoryContaining("glob:**/letterworks.fold-design.requested.v1-0");
    }

    private String designedFor(String file) throws IOException {
        return run("design", file, "-l", "en", "--method=lf", "--json")
                .json()
                .at("/request/datasetId")
                .asText();
    }
}
