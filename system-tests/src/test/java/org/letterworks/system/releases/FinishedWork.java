package org.letterworks.system.releases;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.letterworks.system.releases.Author.idOf;
import static org.letterworks.system.releases.BlackBox.patiently;

import java.awt.image.BufferedImage;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.net.URLEncoder;
import java.net.http.HttpRequest.BodyPublishers;
import java.util.List;
import java.util.Map;
import javax.imageio.ImageIO;
import org.apache.kafka.clients.producer.ProducerRecord;
import org.letterworks.harness.Topics;

/** Has a release store one of everything that it can store, and notes what it then answers. */
final class FinishedWork {
    /** Has a row that is changed, one merged, one dropped and one blocked, and every kind of column. */
    static final String TABLE = """
            word,count,class,meaning
            Cat,90,noun,a pet that purrs
            tiger,20,noun,"a big cat, with stripes"
            rat,30,noun,a rodent
            toad,10,noun,it hops
            dog,80,noun,a pet that barks
            goat,25,noun,it climbs
            dog,5,verb,to follow
            r2d2,1,noun,a robot
            trot,8,verb,to run slowly
            red,60,adjective,a colour
            jinx,2,noun,bad luck
            """;

    private static final String ALPHABET = """
            {"name": "Toy Welsh", "letters": ["a", "c", "ch", "d", "i", "l", "ll", "n", "o", "w"],
             "vowels": ["a", "i", "o", "w"], "spellings": {"ŵ": "w"}, "folds": {"â": "a"}}""";

    /** The paths of what the commands work on. */
    final String table;

    final String korean;
    final String piped;
    final String design;

    private final BlackBox system;
    private final Author author;
    private final Notes notes;

    FinishedWork(BlackBox system, Notes notes) throws IOException {
        this.notes = notes;
        this.system = system;
        this.author = new Author(system);
        table = table();
        korean = dataset("a Korean list", "language=ko", "사과\n과일\n일기\n기차\n차표\n표범\n요리\n이사\n기사\n");
        piped = pipeline();
        design = designs();
        revisions();
        customAlphabet();
        evaluations();
        analyses();
        games();
        positions();
        submission();
        deadLetters();
        deletion();
        for (String list : List.of("datasets", "languages", "chain-rules", "chain-presets")) {
            Request page = Request.get("/v1/" + list + "?limit=1000");
            notes.answers.add(new Exchange("the list of " + list, page, true, system.send(page)));
        }
        notes.add("the caller", "/v1/caller", "");
    }

    private String table() {
        Request upload = Request.upload(
                        "name=Table&language=en&pipeline=none&blockedWords=jinx&weightColumn=count"
                                + "&classColumn=class&glossColumn=meaning",
                        TABLE)
                .with("Idempotency-Key", "the-table");
        String dataset = author.create(upload);
        notes.add("a repeated upload", upload);
        notes.add("a table", dataset, "", "/words", "/words?blocked=true", "/report/rows", "/statistics");
        notes.addAs("text/csv", "a table", dataset, "/words", "/report/rows", "/statistics");
        notes.addAs("text/plain", "a table", dataset, "/words");
        return dataset;
    }

    private String dataset(String about, String query, String words) {
        String dataset = author.create(Request.upload("pipeline=none&" + query, words));
        notes.add(about, dataset, "", "/words");
        return dataset;
    }

    private String pipeline() {
        String dataset = author.create(Request.upload("name=Piped&language=en", Author.WORDS));
        author.awaitStatus(dataset + "/pipeline", "succeeded");
        notes.add("a finished pipeline", dataset, "/pipeline");
        for (String jobs : List.of("designs", "evaluations", "chain-analyses")) {
            notes.add("a finished pipeline", "/v1/" + jobs, "?datasetId=" + idOf(dataset));
        }

        String skipped = author.create(Request.upload("name=Long&language=en", "elephant\ntortoise\n"));
        author.awaitStatus(skipped + "/pipeline", "succeeded");
        notes.add("a pipeline with skipped steps", skipped, "/pipeline");
        return dataset;
    }

    private String designs() throws IOException {
        var png = new ByteArrayOutputStream();
        ImageIO.write(new BufferedImage(8, 6, BufferedImage.TYPE_INT_RGB), "png", png);
        String pictures = "/v1/pictures?datasetId=" + idOf(table);
        Answer picture = system.send(
                new Request("POST", pictures + "&name=cat.png", Map.of("Content-Type", "image/png"), null),
                BodyPublishers.ofByteArray(png.toByteArray()));
        notes.add("a picture", "/v1/pictures/" + picture.body().path("id").asText(), "", "/image");
        notes.add("a picture", pictures, "");

        String constrained = author.finish("designs", table, """
                "cubeCount": 6, "steps": 2000, "seed": 3, "maxLength": 5, "constraints": {"wholeAlphabet": false,
                "required": ["zebra"], "forbidden": ["qq"], "turnable": [["n", "u"]], "multiLetterFaces": ["oa"],
                "blankFaces": 1, "pictureFaces": 1, "ownedCubes": [["a", "e", "t", "r", "d", "g"]]}""");
        notes.add("a design", constrained, "", "/events", "/cards", "/kit.pdf", "/nets.svg");
        notes.addAs("text/csv", "a design", constrained, "/cards");
        notes.add("the fewest cubes", author.finish("designs", table, "\"targetPercent\": 80, \"steps\": 2000"), "");

        String impossible = author.start("designs", table, """
                "cubeCount": 2, "steps": 2000, "constraints":
                {"wholeAlphabet": false, "required": ["ab", "bc", "ca"], "forbidden": ["aa", "bb", "cc"]}""");
        notes.add("a failed design", author.awaitStatus(impossible, "failed"), "");

        String hard = author.create(Request.upload("name=Hard&language=en&pipeline=none", Author.hardList()));
        String endless = author.start("designs", hard, "\"cubeCount\": 5, \"seconds\": 600, \"steps\": 2000000000");
        patiently("a best result so far").until(() -> author.get(endless).hasNonNull("result"));
        author.succeed(Request.post(endless + "/cancel", "{}"));
        notes.add("a cancelled design", author.awaitStatus(endless, "cancelled"), "");
        return constrained;
    }

    private void revisions() {
        String about = "a corrected list for a class";
        String first = author.create(Request.upload("language=en&pipeline=none&externalId=week-7", "cat\ndgo\nbat\n"));
        author.succeed(Request.post(
                "/v1/pictures/choices",
                "{\"datasetId\": \"%s\", \"word\": \"bat\", \"pictureId\": \"built-in-bat\"}".formatted(idOf(first))));
        String next = "/v1/datasets/" + idOf(author.create(Request.post(first + "/revisions", """
                {"replace": [{"word": "dgo", "with": "dog"}], "add": [{"word": "owl", "gloss": "a night bird"}],
                 "pipeline": "classroom"}""")));
        author.awaitStatus(next + "/pipeline", "succeeded");
        String cubes = "/v1/designs/"
                + author.get(next + "/pipeline").path("bestDesignId").asText();
        notes.add(about, first, "", "/revisions");
        notes.add(about, next, "", "/words", "/report/rows", "/pipeline");
        notes.add(about, cubes, "", "/cards", "/left-out");
        notes.add(about, "/v1/pictures/for-word?word=bat&datasetId=", idOf(next));
        notes.add(
                "coloured cubes",
                author.finish("designs", table, "\"cubeCount\": 6, \"objective\": \"colours\", \"steps\": 2000"),
                "",
                "/cards");
    }

    private void customAlphabet() {
        String about = "a custom alphabet";
        String dataset = dataset(
                about,
                "language=cy&alphabet=" + URLEncoder.encode(ALPHABET, UTF_8),
                "llan\nLLŴCH\nchwa\ncân\nnod\ndall\n");
        notes.add(about, dataset, "/statistics");
        String cubes = author.finish("designs", dataset, "\"cubeCount\": 3, \"steps\": 2000");
        notes.add(about, cubes, "", "/cards", "/kit.pdf");
        notes.add(about, spelling(cubes, "Llŵch"));
        notes.add(about, author.finish("chain-analyses", dataset, "\"parts\": [\"graph\", \"units\"]"), "", "/words");
    }

    private void evaluations() {
        String ofDesign = author.finish("evaluations", table, "\"designId\": \"" + idOf(design) + "\"");
        notes.add("an evaluation of a design", ofDesign, "", "/words");
        notes.add("a spelling", spelling(design, "zebra"));

        String ofCubes = author.finish("evaluations", table, """
                "cubes": [["c", "r", "d"], ["a", "o"], ["t", "g", "r"]], "maxLength": 4, "turnable": [["d", "p"]]""");
        notes.add("an evaluation of given cubes", ofCubes, "", "/words", "/words?covered=false");
        notes.addAs("text/csv", "an evaluation of given cubes", ofCubes, "/words");

        String experiment = author.finish("experiments", table, """
                "methods": ["vl", "search"], "cubeCounts": [5], "folds": 2, "steps": 2000""");
        notes.add("an experiment", experiment, "", "/table");
        notes.addAs("text/csv", "an experiment", experiment, "/table");
    }

    private void analyses() {
        String about = "a chain analysis";
        String analysis = author.finish("chain-analyses", korean, "\"rule\": \"ko-standard\"");
        notes.add(about, analysis, "", "/words", "/units", "/components", "/longest-chain");
        notes.add(about, analysis, "/graph", "/multiway?from=" + URLEncoder.encode("사과", UTF_8));
        notes.addAs("text/csv", about, analysis, "/words", "/units");

        String samples = author.finish("chain-analyses", table, """
                "sample": 5, "samples": 2, "seed": 4, "exclude": ["red"], "withoutBlocked": true,
                "options": {"backwards": true}, "parts": ["graph", "games"]""");
        notes.add("an analysis of samples", samples, "", "/words");
    }

    private void games() {
        String playing = author.start("games", table, "\"bot\": \"perfect\", \"seed\": 1");
        author.succeed(Request.post(playing + "/moves", "{\"word\": \"cat\"}"));
        notes.add("a game in play", author.awaitStatus(playing, "playing"), "", "/hint");
        notes.addRefusal("a refused move", Request.post(playing + "/moves", "{\"word\": \"cat\"}"), 422);

        String over = author.start("games", korean, "\"bot\": \"none\"");
        author.succeed(Request.post(over + "/moves", "{\"word\": \"표범\"}"));
        notes.add("a game that is over", author.awaitStatus(over, "over"), "");
    }

    private void positions() {
        notes.add("a position", author.finish("chain-positions", korean, "\"played\": [\"사과\"]"), "", "/replies");
        String teams =
                author.start("games", table, "\"bot\": \"none\", \"players\": 3, \"options\": {\"maxLength\": 5}");
        author.succeed(Request.post(teams + "/moves", "{\"word\": \"cat\"}"));
        author.succeed(Request.post(teams + "/resignation", "{}"));
        notes.add("a game that one of three has left", teams, "");
    }

    private void submission() {
        author.submit("imported", "\"words\": [\"sun\", \"net\"], \"language\": \"en\", \"pipeline\": \"none\"");
        String dataset = author.awaitSubmission("imported");
        patiently("the import")
                .until(() -> system.databases
                        .column("dataset", "select id from job where finished_at is null")
                        .isEmpty());
        notes.add("a submitted list", dataset, "", "/words");
    }

    /** Every service reads deletions. */
    private void deadLetters() {
        system.topics.send(
                List.of(new ProducerRecord<>(Topics.named("dataset.deleted"), "unreadable", "{no".getBytes(UTF_8))));
        for (String service : system.databases.services()) {
            String letters = "/v1/dead-letters/" + service;
            patiently(letters).until(() -> author.get(letters).path("items").size() == 1);
            notes.add("a dead letter", letters, "");
        }
    }

    private void deletion() {
        String dataset = author.create(Request.upload("language=en&pipeline=none", "gone\n"));
        author.succeed(Request.delete(dataset));
        notes.addRefusal("a deleted dataset", Request.get(dataset), 404);
    }

    private static Request spelling(String design, String word) {
        return Request.post("/v1/spellings", "{\"designId\": \"%s\", \"word\": \"%s\"}".formatted(idOf(design), word));
    }
}
