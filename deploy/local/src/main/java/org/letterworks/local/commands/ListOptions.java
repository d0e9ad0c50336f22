package org.letterworks.local.commands;

import java.util.Objects;
import org.jspecify.annotations.Nullable;
import org.letterworks.local.client.Query;
import picocli.CommandLine.Option;

/** How to read a file of words. Whatever is not given, dataset-service finds out or asks for. */
final class ListOptions {
    @Option(
            names = {"-l", "--language"},
            paramLabel = "CODE",
            description = "The list's language, such as en, uz or ko. Default: detected.")
    @Nullable
    String language;

    @Option(names = "--name", paramLabel = "TEXT", description = "The dataset's name. Default: the file's.")
    private @Nullable String name;

    @Option(names = "--column", paramLabel = "NAME", description = "The column of a table that holds the words.")
    private @Nullable String column;

    @Option(names = "--where", paramLabel = "COLUMN=VALUE", description = "Keep only these rows.")
    private @Nullable String where;

    @Option(names = "--rank-column", paramLabel = "NAME", description = "The column that orders the words.")
    private @Nullable String rankColumn;

    @Option(
            names = "--weight-column",
            paramLabel = "NAME",
            description = "The column that says how common each word is.")
    private @Nullable String weightColumn;

    @Option(names = "--encoding", paramLabel = "NAME", description = "The file's encoding. Default: detected.")
    private @Nullable String encoding;

    @Option(
            names = "--blocklist",
            paramLabel = "default|none",
            description = "Whether the built-in list of blocked words applies.")
    private @Nullable String blocklist;

    Query query(String defaultName) {
        return new Query("/v1/datasets")
                .with("language", language)
                .with("name", Objects.requireNonNullElse(name, defaultName))
                .with("column", column)
                .with("where", where)
                .with("rankColumn", rankColumn)
                .with("weightColumn", weightColumn)
                .with("encoding", encoding)
                .with("blocklist", blocklist);
    }
}
