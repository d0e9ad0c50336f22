package org.letterworks.system.releases;

import static org.letterworks.system.releases.Author.idOf;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.NavigableSet;
import java.util.Set;
import org.letterworks.system.releases.CommandLine.Transcript;

/** Records a release's baseline, for {@code docs/api/release}: {@code Recorder CHECKOUT SCRATCH_FOLDER}. */
public final class Recorder {
    /** Fields of a command's JSON that differ in every run. */
    private static final Set<String> FLEETING =
            Set.of("id", "createdAt", "startedAt", "finishedAt", "expiresAt", "designSeconds", "file", "key", "entry");

    /** The docs name these by their endings alone. */
    private static final Set<String> ABBREVIATED = Set.of("QUARKUS_DATASOURCE_USERNAME", "QUARKUS_DATASOURCE_PASSWORD");

    private Recorder() {}

    /** Leaves the baseline in {@code SCRATCH_FOLDER/baseline}. */
    public static void main(String[] arguments) {
        Path checkout = Path.of(arguments[0]);
        Path scratch = Path.of(arguments[1]);
        int status = 0;
        try (BlackBox release = new BlackBox(checkout, scratch)) {
            record(release, checkout, new Baseline(Files.createDirectory(scratch.resolve("baseline"))));
        } catch (Exception | AssertionError fault) {
            System.getLogger("release").log(System.Logger.Level.ERROR, "See the logs in " + scratch, fault);
            status = 1;
        }
        // The stand-in issuer serves until the JVM is told to end.
        System.exit(status);
    }

    private static void record(BlackBox release, Path checkout, Baseline baseline)
            throws IOException, InterruptedException {
        release.start();
        Notes notes = new Notes(release);
        FinishedWork finished = new FinishedWork(release, notes);
        new SchoolWork(release, notes);
        baseline.writeRecords(Baseline.ANSWERS, notes.answers);
        baseline.writeRecords(Baseline.COMMANDS, transcripts(release.commandLine(), finished));
        baseline.writeLines(Baseline.FLAGS, release.commandLine().flags());
        baseline.writeLines(Baseline.SETTINGS, settings(release, checkout));

        UnfinishedWork unfinished = new UnfinishedWork(release);
        baseline.writeRecords(Baseline.OUTCOMES, unfinished.outcomes);
        baseline.writeRecords(Baseline.EVENTS, unfinished.events);
        release.databases.dumpTo(baseline.folder());
    }

    /** No command here searches, since a later release may search better. */
    private static List<Transcript> transcripts(CommandLine commands, FinishedWork work)
            throws IOException, InterruptedException {
        String table = idOf(work.table);
        List<Transcript> transcripts = new ArrayList<>();
        transcripts.add(transcript(commands, FinishedWork.TABLE, "import " + CommandLine.INPUT + " -l en --dry-run"));
        transcripts.add(transcript(commands, "?\n바다\n표범\n", "play " + idOf(work.korean) + " --bot none --seed 1"));
        for (String command : List.of(
                "import " + table,
                "import " + idOf(work.piped) + " --wait",
                "design " + table + " --method vl --cubes 5",
                "evaluate " + table + " --design " + idOf(work.design),
                "experiment " + table + " --methods lf --cubes 5 --folds 2",
                "chains " + idOf(work.korean) + " --parts graph,units,games,outcomes",
                "position " + idOf(work.korean) + " --played 사과",
                "kit --design " + idOf(work.design),
                "key player --dataset " + table,
                "dead-letters")) {
            transcripts.add(transcript(commands, "", command));
        }
        return transcripts;
    }

    private static Transcript transcript(CommandLine commands, String input, String command)
            throws IOException, InterruptedException {
        Transcript transcript = commands.transcribe(input, List.of((command + " --json").split(" ")));
        maskFleeting(transcript.output());
        return transcript;
    }

    private static void maskFleeting(JsonNode json) {
        if (json instanceof ObjectNode object) {
            for (String field : FLEETING) {
                if (object.hasNonNull(field)) {
                    object.put(field, object.get(field).isNumber() ? Within.ANY_NUMBER : Within.ANY_TEXT);
                }
            }
            if (object.has("refused")) {
                object.put("detail", Within.ANY_TEXT);
            }
        }
        json.forEach(Recorder::maskFleeting);
    }

    /** Of the settings that the release reads: its own, and those of Quarkus and Kafka that its docs name. */
    private static NavigableSet<String> settings(BlackBox release, Path checkout)
            throws IOException, InterruptedException {
        NavigableSet<String> documented = Settings.documentedIn(checkout);
        documented.addAll(ABBREVIATED);
        NavigableSet<String> held = Settings.readBy(release);
        held.removeIf(name -> !name.startsWith("LETTERWORKS_") && !documented.contains(name));
        documented.removeAll(held);
        System.out.println("Named in the docs but not seen to be read, and so not held: " + documented);
        return held;
    }
}
