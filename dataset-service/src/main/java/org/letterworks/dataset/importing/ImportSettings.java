package org.letterworks.dataset.importing;

import io.quarkus.runtime.configuration.MemorySize;
import io.smallrye.config.ConfigMapping;
import io.smallrye.config.WithDefault;
import java.time.Duration;
import java.util.Optional;
import org.letterworks.wordlists.ImportLimits;

/** See "Settings" in docs/word-lists.md. */
@ConfigMapping(prefix = "letterworks.import")
public interface ImportSettings {

    @WithDefault("32M")
    MemorySize maxFileSize();

    @WithDefault("256M")
    MemorySize maxUnpackedSize();

    @WithDefault("1000000")
    int maxWords();

    @WithDefault("64")
    int maxWordLength();

    @WithDefault("5000000")
    int maxRows();

    @WithDefault("20000000")
    long maxGlossCharacters();

    @WithDefault("10000")
    int maxPatterns();

    Optional<MemorySize> memory();

    @WithDefault("6")
    int maxWaiting();

    @WithDefault("60s")
    Duration maxWait();

    @WithDefault("1h")
    Duration partsKeptFor();

    default ImportLimits limits() {
        return new ImportLimits(
                maxFileSize().asLongValue(),
                maxUnpackedSize().asLongValue(),
                maxWords(),
                maxWordLength(),
                maxRows(),
                maxGlossCharacters());
    }
}
