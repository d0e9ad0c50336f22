package org.letterworks.system.runner;

import static org.assertj.core.api.Assertions.assertThat;

import com.fasterxml.jackson.databind.JsonNode;
import java.awt.image.BufferedImage;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import javax.imageio.ImageIO;
import org.junit.jupiter.api.Test;
import org.letterworks.cli.client.Json;
import org.letterworks.cli.client.Query;
import org.letterworks.contracts.kit.CardPicture;
import org.letterworks.contracts.kit.WordPicture;
import org.letterworks.system.PackagedSystem;

class CubeCommandsIT extends CommandFixture {
    @Test
    void kitIsForEveryWordUntilSheTakesFewerCubes() throws IOException {
        String pdf = temp.resolve("class.pdf").toString();
        String whole = run("kit", file("class.txt", "cat\nrat\ndinosaur"), "-l", "en", "--steps=40000", "-o", pdf)
                .succeeded();
        assertThat(whole).contains("With 8 cubes, 3 of the list's 3 words", "3 cubes: all but dinosaur");

        String design = whole.replaceFirst("(?s).*--design (\\S+) --cubes N.*", "$1");
        Run fewer = run("kit", "--design", design, "--cubes=3", "-o", pdf);
        assertThat(fewer.succeeded()).contains("With 3 cubes, 2 of the list's 3 words", "No card for:\n  dinosaur");
        assertThat(fewer.err()).contains("Before: 8 cubes, 3 words");
    }

    @Test
    void designPassesEveryConstraintOn() throws IOException {
        JsonNode job = run(
                        "design",
                        PackagedSystem.uploadSample("en"),
                        "--cubes=6",
                        "--seconds=1",
                        "--seed=7",
                        "--max-length=4",
                        "--require=jazz,quiz",
                        "--forbid=xyz",
                        "--turnable=n/u d/p",
                        "--owned=aeiost",
                        "--multi-letter-faces=sh",
                        "--letters-stand-in=false",
                        "--blank-faces=1",
                        "--picture-faces=2",
                        "--min-vowels=1",
                        "--max-vowels=4",
                        "--no-whole-alphabet",
                        "--no-weights",
                        "--json")
                .json();

        assertThat(job.at("/request/constraints")).isEqualTo(Json.parse("""
                {"wholeAlphabet": false, "minVowels": 1, "maxVowels": 4, "required": ["jazz", "quiz"], "forbidden": ["xyz"],
                 "turnable": [["n", "u"], ["d", "p"]], "multiLetterFaces": ["sh"], "lettersStandIn": false, "blankFaces": 1,
                 "pictureFaces": 2, "ownedCubes": [["a", "e", "i", "o", "s", "t"]], "weighted": false}""".getBytes(StandardCharsets.UTF_8)));
        assertThat(job.at("/request/seed").asInt()).isEqualTo(7);
        assertThat(job.at("/result/cubes")).hasSize(6);
    }

    @Test
    void aSpacePartsForbiddenWordsUnlessTheListHasThePhrase() throws IOException {
        String file = file("a.txt", "sun\nnet\nice cream\nsea\npig\n");

        assertThat(run("design", file, "-l", "en", "-n", "3", "--seconds=1", "--forbid=sea eat, ice cream", "--json")
                        .json()
                        .at("/request/constraints/forbidden"))
                .map(JsonNode::asText)
                .containsExactly("sea", "eat", "ice cream");
    }

    @Test
    void designFindsTheFewestCubesAndSaysWhatIsProven() throws IOException {
        assertThat(run(
                                "design",
                                file("a.txt", "sun\nnet\nten"),
                                "-l",
                                "en",
                                "--target-percent=100",
                                "--no-whole-alphabet")
                        .succeeded())
                .contains("With 3 cubes, 3 of 3 words (100.0%)", "Proven: no smaller set", "0 to 3 vowels")
                .doesNotContain("every letter is shown");
    }

    @Test
    void evaluateCountsTheWordsAndExplainsTheMissedOnes() throws IOException {
        String file = file("uz.txt", "oʻt\not\ntok\n");

        assertThat(run("evaluate", file, "-l", "uz", "--faces", "o'to t,k").succeeded())
                .contains("2 of 3 words (66.7%)", "Missed:\n  tok");
        assertThat(run("evaluate", file, "-l", "uz", "--faces", "o'to t,k", "--csv")
                        .succeeded())
                .hasLineCount(4)
                .contains("tok,3,false");
    }

    @Test
    void experimentPrintsATableForEachCubeCountFromGivenFolds() throws IOException {
        String out = run(
                        "experiment",
                        file("a.txt", "sun\nnet\nfish"),
                        file("b.txt", "ten\ncat\nship"),
                        "-l",
                        "en",
                        "--methods=lf,vl",
                        "--cubes=6-8")
                .succeeded();

        assertThat(out)
                .contains("over 2 folds")
                .containsSubsequence(
                        "6 cubes", "3 letters", "4 letters", "lf", "vl", "7 cubes", "8 cubes", "lf", "±", "vl");
    }

    @Test
    void kitUploadsThePicturesThatFitAndSavesAPdfOrTheNets() throws IOException {
        Path pictures = Files.createDirectory(temp.resolve("pictures"));
        for (String name : List.of("cat.png", "unicorn.png")) {
            ImageIO.write(
                    new BufferedImage(64, 64, BufferedImage.TYPE_INT_RGB),
                    "png",
                    pictures.resolve(name).toFile());
        }
        String dataset = PackagedSystem.uploadSample("en");

        Run pdf = run(
                "kit",
                dataset,
                "--method=vl",
                "--pictures=" + pictures,
                "--picture=dog=built-in-poodle",
                "--paper=letter",
                "-o",
                temp.resolve("k.pdf").toString(),
                "--json");
        run(
                        "kit",
                        "--design",
                        pdf.json().at("/design/id").asText(),
                        "--edge=20",
                        "-o",
                        temp.resolve("k.svg").toString())
                .succeeded();

        assertThat(pdf.err()).contains("Passed over unicorn.png");
        assertThat(run("pictures", "пудель", "-l", "ru").succeeded()).contains("built-in-poodle");
        assertThat(PackagedSystem.api()
                        .get("/v1/pictures/for-word?word=dog&datasetId=" + dataset, CardPicture.class)
                        .value()
                        .pictureId())
                .isEqualTo("built-in-poodle");
        assertThat(PackagedSystem.api().items(new Query("/v1/pictures").with("datasetId", dataset), WordPicture.class))
                .hasSize(1);
        assertThat(temp.resolve("k.pdf")).content(StandardCharsets.ISO_8859_1).startsWith("%PDF-");
        assertThat(temp.resolve("k.svg")).content(StandardCharsets.UTF_8).contains("<svg");
    }
}
