package org.letterworks.system.releases;

import static org.assertj.core.api.Assertions.assertThat;
import static org.letterworks.system.releases.Author.idOf;
import static org.letterworks.system.releases.Author.json;
import static org.letterworks.system.releases.Baseline.JSON;
import static org.letterworks.system.releases.BlackBox.patiently;
import static org.letterworks.system.releases.Gates.endOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;

/**
 * Brings a release to the worst moment for an upgrade, and kills it there: jobs of each kind are running and queued, and
 * events of each kind are unread. It notes what must come of them.
 */
final class UnfinishedWork {
    private static final String DATASET = "dataset";
    private static final String DESIGN = "design";
    private static final String EVALUATION = "evaluation";
    private static final String WORDCHAIN = "wordchain";

    private static final String LF_FOLDS = "\"methods\": [\"lf\"], \"cubeCounts\": [5], \"folds\": 2";
    private static final String CUBES = "\"cubes\": [[\"c\", \"r\"], [\"a\"], [\"t\"]]";
    private static final String GRAPH = "\"parts\": [\"graph\"]";
    private static final String PLAYED = "\"played\": [\"cat\"]";
    private static final String TWO_WORDS =
            "\"words\": [\"sun\", \"net\"], \"language\": \"en\", \"pipeline\": \"none\"";

    final List<Exchange> outcomes = new ArrayList<>();

    /** What Kafka was sent once the first service had stopped reading. Some were read by others, and so come twice. */
    final List<Event> events;

    private final BlackBox system;
    private final Author author;
    private final Gates gates;
    private final String words;

    UnfinishedWork(BlackBox system) {
        this.system = system;
        this.author = new Author(system);
        this.gates = new Gates(system.databases);
        this.words = author.create(Request.upload("name=Busy&language=en&pipeline=none", Author.WORDS));

        String doomed = doomedDataset();
        game();
        imports();
        runningJobs();
        long since = halfDoneWithUnreadEnds();
        queuedSteps();
        unreadRequests(doomed);
        queuedJobs();
        awaitEmptyOutboxes();
        events = system.topics.read(topic -> topic.startsWith("letterworks.")).stream()
                .filter(record -> record.timestamp() >= since)
                .map(Event::of)
                .toList();

        system.stopKafka();
        pipeline("a pipeline whose first event is unsent");
        system.kill();
        gates.remove();
        requireEveryKindInEveryState();
    }

    private String doomedDataset() {
        String dataset = author.create(Request.upload("name=Doomed&language=en&pipeline=none", Author.WORDS));
        for (String job : List.of(
                author.finish("designs", dataset, "\"cubeCount\": 5, \"method\": \"lf\""),
                author.finish("evaluations", dataset, CUBES),
                author.finish("chain-analyses", dataset, GRAPH))) {
            outcomes.add(new Exchange(
                    "a job of a dataset whose deletion is unread",
                    Request.get(job),
                    false,
                    new Answer(404, "application/problem+json", json("{}"))));
        }
        return dataset;
    }

    private void game() {
        String moves = author.start("games", words, "\"bot\": \"cooperative\"") + "/moves";
        author.succeed(Request.post(moves, "{\"word\": \"toad\"}"));
        expect(
                "a game that goes on",
                Request.post(moves, "{\"word\": \"goat\", \"turn\": 2}"),
                json("{\"status\": \"playing\", \"turn\": 4}"));
    }

    private void imports() {
        gates.close(DATASET, endOf("import"));
        author.submit("running", TWO_WORDS);
        expectWords("a running import", "running", 2);
        gates.awaitStopped(DATASET, 1);

        gates.close(DATASET, Gates.CLAIMS);
        author.submit("queued", TWO_WORDS);
        expectWords("a queued import", "queued", 2);

        author.submit("halved", "\"part\": 1, \"parts\": 2, " + TWO_WORDS);
        expectWords("a submission whose last part is unread", "halved", 3);
    }

    private void runningJobs() {
        gates.close(DESIGN, endOf("design \\{"));
        gates.close(EVALUATION, endOf("evaluation \\{"));
        gates.close(WORDCHAIN, endOf("chain analysis \\{"), endOf("chain position"));
        String hard = author.create(Request.upload("name=Hard&language=en&pipeline=none", Author.hardList()));
        expectSuccess("a running design", author.start("designs", hard, "\"cubeCount\": 5, \"seconds\": 2"));
        job("a running evaluation", "evaluations", CUBES);
        job("a running chain analysis", "chain-analyses", GRAPH);
        job("a running position", "chain-positions", PLAYED);
        List.of(DESIGN, EVALUATION).forEach(service -> gates.awaitStopped(service, 1));
        gates.awaitStopped(WORDCHAIN, 2);
    }

    /** Some steps are done, some are running, and the ends of some are unread. Returns when reading stopped. */
    private long halfDoneWithUnreadEnds() {
        String thirdFold = endOf("fold design .*\"number\":2");
        String lastLf = endOf("design design-lf-8");
        String lastVl = endOf("design design-vl-8");
        String analysis = endOf("chain analysis chain-analysis");
        gates.close(
                DESIGN,
                thirdFold,
                lastLf,
                lastVl,
                endOf("fold design .*\"number\":3"),
                endOf("design design-search-5"));
        gates.close(WORDCHAIN, analysis);

        String experiment = job("a half-done experiment", "experiments", """
                "methods": ["lf", "search"], "cubeCounts": [5], "folds": 2, "steps": 2000""");
        String pipeline = pipeline("a half-done pipeline");
        patiently("half of the experiment")
                .until(() -> author.get(experiment).path("progress").asDouble() == 0.5);
        patiently("nine designs and their evaluations")
                .until(() -> Collections.frequency(author.get(pipeline).findValuesAsText("status"), "succeeded") == 18);

        long since = System.currentTimeMillis();
        gates.close(DATASET, Gates.EVENTS);
        gates.open(DESIGN, lastLf);
        gates.open(WORDCHAIN, analysis);
        awaitUnfinished(DESIGN, "design", 3);
        awaitUnfinished(WORDCHAIN, "chain analysis", 1);
        String evaluations = "select id from job where step = 'evaluation-lf-8' and finished_at is not null";
        String dataset = idOf(pipeline.replace("/pipeline", ""));
        patiently("an evaluation whose end is unread")
                .until(() -> !system.databases
                        .column(EVALUATION, evaluations + " and ? = any (dataset_ids)", dataset)
                        .isEmpty());

        gates.close(EVALUATION, Gates.EVENTS);
        gates.open(DESIGN, lastVl);
        gates.open(DESIGN, thirdFold);
        awaitUnfinished(DESIGN, "design", 2);
        awaitUnfinished(DESIGN, "fold design", 1);
        return since;
    }

    private void queuedSteps() {
        gates.close(DESIGN, Gates.CLAIMS);
        gates.close(WORDCHAIN, Gates.CLAIMS);
        job("an experiment whose folds are queued", "experiments", LF_FOLDS);
        pipeline("a pipeline whose steps are queued");
        awaitUnfinished(DESIGN, "fold design", 1 + 2);
        awaitUnfinished(DESIGN, "design", 2 + 12);
        awaitUnfinished(WORDCHAIN, "chain analysis", 1 + 1);
    }

    private void unreadRequests(String doomed) {
        gates.close(DESIGN, Gates.EVENTS);
        gates.close(WORDCHAIN, Gates.EVENTS);
        String experiment = job("an experiment whose requests for folds are unread", "experiments", LF_FOLDS);
        patiently("the requests for folds")
                .until(() -> !system.databases
                        .column(EVALUATION, "select id from fold_task where experiment_id = ?", idOf(experiment))
                        .isEmpty());
        pipeline("a pipeline whose first event is unread");
        author.succeed(Request.delete(doomed));
        author.submit("halved", "\"part\": 2, \"parts\": 2, \"words\": [\"ten\"]");
    }

    private void queuedJobs() {
        gates.close(EVALUATION, Gates.CLAIMS);
        job("a queued design", "designs", "\"cubeCount\": 5, \"steps\": 2000");
        job("a queued evaluation", "evaluations", CUBES);
        job("a queued experiment", "experiments", LF_FOLDS);
        job("a queued chain analysis", "chain-analyses", GRAPH);
        job("a queued position", "chain-positions", PLAYED);
    }

    private String job(String about, String collection, String fields) {
        return expectSuccess(about, author.start(collection, words, fields));
    }

    private String expectSuccess(String about, String job) {
        ObjectNode kept = ((ObjectNode) author.get(job)).retain("id", "request", "createdAt");
        expect(about, Request.get(job), kept.put("status", "succeeded"));
        return job;
    }

    /** Each step must succeed, and be done by one job only. */
    private String pipeline(String about) {
        String dataset = author.create(Request.upload("language=en", Author.WORDS));
        JsonNode succeeded = json("{\"status\": \"succeeded\"}");
        expect(about, Request.get(dataset + "/pipeline"), succeeded);
        for (String jobs : List.of("designs", "evaluations", "chain-analyses")) {
            expect(
                    about,
                    Request.get("/v1/" + jobs + "?datasetId=" + idOf(dataset)),
                    JSON.valueToTree(
                            Map.of("items", Collections.nCopies(jobs.equals("chain-analyses") ? 1 : 12, succeeded))));
        }
        return dataset + "/pipeline";
    }

    private void expectWords(String about, String submissionId, int count) {
        expect(about, Request.get(author.awaitSubmission(submissionId)), json("{\"wordCount\": " + count + "}"));
    }

    private void expect(String about, Request request, JsonNode body) {
        outcomes.add(new Exchange(about, request, false, new Answer(200, "application/json", body)));
    }

    private void awaitUnfinished(String service, String kind, int jobs) {
        patiently(service + "'s jobs of the kind " + kind)
                .untilAsserted(() -> assertThat(system.databases.column(
                                service, "select id from job where kind = ? and finished_at is null", kind))
                        .hasSize(jobs));
    }

    private void awaitEmptyOutboxes() {
        patiently("empty outboxes")
                .until(() ->
                        system.databases.columnOfAll("select topic from outbox").isEmpty());
    }

    /** Fails when a later release has a kind of job that this class does not yet leave unfinished. */
    private void requireEveryKindInEveryState() {
        assertThat(system.databases.columnOfAll("""
                        select kind from job group by kind
                        having not array_agg(lower(status)) @> array['queued', 'running']"""))
                .as("kinds of job that are not there both queued and running")
                .isEmpty();
        assertThat(system.databases.columnOfAll("select topic from outbox"))
                .as("unsent events")
                .isNotEmpty();
    }
}
