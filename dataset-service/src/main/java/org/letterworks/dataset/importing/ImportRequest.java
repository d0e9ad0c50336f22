package org.letterworks.dataset.importing;

import com.fasterxml.jackson.annotation.JsonFormat;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;
import org.letterworks.http.Problem;
import org.letterworks.service.events.Pipeline;
import org.letterworks.wordlists.ImportOptions;
import org.letterworks.words.Alphabet;
import org.letterworks.words.Language;
import org.letterworks.words.Languages;

/** What the sender of a list says about it, by query or by event. docs/word-lists.md gives the meaning of each field. */
public record ImportRequest(
        @Nullable String name,
        @Nullable String language,
        @Nullable Alphabet alphabet,
        @Nullable String encoding,
        @Nullable String separator,
        @Nullable String sheet,
        @Nullable Boolean header,
        @Nullable String column,

        @JsonFormat(with = JsonFormat.Feature.ACCEPT_SINGLE_VALUE_AS_ARRAY) @Nullable
        List<String> where,

        @Nullable String rankColumn,
        @Nullable String weightColumn,
        @Nullable String classColumn,
        @Nullable String glossColumn,
        @Nullable Integer minLength,
        @Nullable Integer maxLength,
        @Nullable String pipeline,
        @Nullable String blocklist,
        @Nullable List<String> blockedWords) {

    private static final int LONGEST_NAME = 200;

    /** @throws Problem 4xx for what is wrong whatever the file holds */
    ImportOptions options() {
        if (name != null && (name.length() > LONGEST_NAME || name.chars().anyMatch(Character::isISOControl))) {
            throw Problem.unprocessable("The name must be one line of at most %d characters.".formatted(LONGEST_NAME));
        }
        requireDefaultOrNone("pipeline", pipeline);
        requireDefaultOrNone("blocklist", blocklist);
        return new ImportOptions()
                .language(chosenLanguage())
                .encoding(encoding)
                .separator(separator)
                .sheet(sheet)
                .header(header)
                .column(column)
                .where(where == null ? List.of() : where)
                .rankColumn(rankColumn)
                .weightColumn(weightColumn)
                .classColumn(classColumn)
                .glossColumn(glossColumn)
                .lengths(minLength, maxLength)
                .blocked(!Pipeline.NONE.equals(blocklist), blockedWords == null ? List.of() : blockedWords);
    }

    boolean startsPipeline() {
        return !Pipeline.NONE.equals(pipeline);
    }

    private static void requireDefaultOrNone(String parameter, @Nullable String value) {
        if (value != null && !value.equals(Pipeline.DEFAULT) && !value.equals(Pipeline.NONE)) {
            throw Problem.badRequest(
                    "%s is %s. It must be default or none.".formatted(parameter, Problem.quote(value)));
        }
    }

    private @Nullable Language chosenLanguage() {
        String code = language == null || language.isBlank() ? null : language.strip();
        if (alphabet != null) {
            return custom(alphabet, code);
        }
        if (code == null) {
            return null;
        }
        // A browser's or an operating system's code, such as en-GB or uz_Latn_UZ, says more than is needed.
        String bare = code.replaceFirst("(?i)([-_]Latn)?([-_]([a-z]{2}|\\d{3}))?$", "");
        return Languages.find(bare)
                .orElseThrow(() -> Problem.unprocessable(
                        "The language %s is not built in. Give one of %s, or bring an alphabet of your own."
                                .formatted(
                                        Problem.quote(code),
                                        Languages.all().stream()
                                                .map(Language::code)
                                                .collect(Collectors.joining(", ")))));
    }

    /** Beside an alphabet, {@code language} only gives it a code. */
    private static Language custom(Alphabet given, @Nullable String code) {
        if (code != null
                && !given.code().equals(Alphabet.CUSTOM)
                && !given.code().equals(code)) {
            throw Problem.unprocessable("language is %s, but the alphabet's code is %s. Leave one out."
                    .formatted(Problem.quote(code), Problem.quote(given.code())));
        }
        try {
            return Language.of(
                    code == null
                            ? given
                            : new Alphabet(
                                    code,
                                    given.name().equals(Alphabet.CUSTOM) ? code : given.name(),
                                    given.letters(),
                                    given.vowels(),
                                    given.spellings(),
                                    given.folds(),
                                    given.capitals(),
                                    given.encodings(),
                                    given.chainRule()));
        } catch (IllegalArgumentException e) {
            throw Problem.unprocessable(String.valueOf(e.getMessage()));
        }
    }
}
