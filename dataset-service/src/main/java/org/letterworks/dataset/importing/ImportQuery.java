package org.letterworks.dataset.importing;

import com.fasterxml.jackson.core.JsonProcessingException;
import com.fasterxml.jackson.databind.ObjectMapper;
import java.util.List;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.eclipse.microprofile.openapi.annotations.parameters.Parameter;
import org.jboss.resteasy.reactive.RestQuery;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.api.JsonFaults;
import org.letterworks.words.Alphabet;

/** The query of an upload. */
public class ImportQuery {

    private static final Pattern BETWEEN_WORDS = Pattern.compile("[,;\\r\\n\\uFEFF]+");

    @RestQuery
    @Parameter(description = "A code from /v1/languages. Detected, where that is evident, unless given.")
    public @Nullable String language;

    @RestQuery
    @Parameter(
            description = "An alphabet of your own, as JSON: {\"letters\": […], \"vowels\": […], \"spellings\": {…}}")
    public @Nullable String alphabet;

    @RestQuery
    @Parameter(description = "The dataset's name")
    public @Nullable String name;

    @RestQuery
    @Parameter(description = "The column of words, by name or by number from 1; or all")
    public @Nullable String column;

    @RestQuery
    @Parameter(description = "column=value, to keep only those rows. May be repeated.")
    public @Nullable List<String> where;

    @RestQuery
    @Parameter(description = "The column that orders the words, lowest first; or none")
    public @Nullable String rankColumn;

    @RestQuery
    @Parameter(description = "The column that says how common each word is; or none")
    public @Nullable String weightColumn;

    @RestQuery
    @Parameter(description = "The column of word classes; or none")
    public @Nullable String classColumn;

    @RestQuery
    @Parameter(description = "The column of meanings, for word cards; or none")
    public @Nullable String glossColumn;

    @RestQuery
    @Parameter(description = "Drop shorter words. Counts letters, or syllables in Korean.")
    public @Nullable Integer minLength;

    @RestQuery
    @Parameter(description = "Drop longer words")
    public @Nullable Integer maxLength;

    @RestQuery
    @Parameter(description = "Such as utf-8, windows-1251 or cp949. Detected unless given.")
    public @Nullable String encoding;

    @RestQuery
    @Parameter(description = "One character, or comma, semicolon, tab, space or none. Detected unless given.")
    public @Nullable String separator;

    @RestQuery
    @Parameter(description = "Whether a row names the columns. Detected unless given.")
    public @Nullable Boolean header;

    @RestQuery
    @Parameter(description = "A workbook's sheet, by name or by number from 1")
    public @Nullable String sheet;

    @RestQuery
    @Parameter(description = "default, or none to start no designs and no chain analysis")
    public @Nullable String pipeline;

    @RestQuery
    @Parameter(description = "default, or none to leave out the language's built-in blocked words")
    public @Nullable String blocklist;

    @RestQuery
    @Parameter(description = "More words to block, parted by commas. May be repeated.")
    public @Nullable List<String> blockedWords;

    @RestQuery
    @Parameter(description = "Answer with the report and the first words, and store nothing")
    public boolean dryRun;

    /** Joins the query with what a multipart form adds to it. */
    ImportRequest request(
            ObjectMapper json,
            @Nullable String fileName,
            @Nullable String formAlphabet,
            @Nullable String formBlockedWords) {
        if (alphabet != null && formAlphabet != null) {
            throw Problem.badRequest("There is an alphabet in the query and another in the form. Give one.");
        }
        List<String> blocked = Stream.concat(
                        Stream.ofNullable(blockedWords).flatMap(List::stream), Stream.ofNullable(formBlockedWords))
                .flatMap(BETWEEN_WORDS::splitAsStream)
                .toList();
        return new ImportRequest(
                name != null ? name : fileName,
                language,
                parse(json, alphabet != null ? alphabet : formAlphabet),
                encoding,
                separator,
                sheet,
                header,
                column,
                where,
                rankColumn,
                weightColumn,
                classColumn,
                glossColumn,
                minLength,
                maxLength,
                pipeline,
                blocklist,
                blocked);
    }

    private static @Nullable Alphabet parse(ObjectMapper json, @Nullable String alphabet) {
        try {
            return alphabet == null || alphabet.isBlank()
                    ? null
                    : json.readValue(alphabet.replace("\uFEFF", ""), Alphabet.class);
        } catch (JsonProcessingException e) {
            throw Problem.badRequest(
                    "The alphabet cannot be read. " + JsonFaults.describe(e).replace("The body", "It")
                            + " Write it as {\"letters\": [\"a\", \"b\"], \"vowels\": [\"a\"], \"spellings\": {\"á\": \"a\"}}.");
        }
    }
}
