package org.letterworks.dataset.importing;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import io.quarkus.runtime.configuration.DurationConverter;
import io.quarkus.runtime.configuration.MemorySize;
import io.quarkus.runtime.configuration.MemorySizeConverter;
import io.smallrye.config.SmallRyeConfigBuilder;
import java.time.Duration;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import org.junit.jupiter.api.Test;
import org.letterworks.http.Problem;

class ImportMemoryTest {

    private static final long LARGE = 32L << 20;

    private static ImportMemory memory(String maxWait) {
        return new ImportMemory(new SmallRyeConfigBuilder()
                .withConverter(MemorySize.class, 100, new MemorySizeConverter())
                .withConverter(Duration.class, 200, new DurationConverter())
                .withMapping(ImportSettings.class)
                .withDefaultValues(Map.of("letterworks.import.memory", "360M", "letterworks.import.max-wait", maxWait))
                .build()
                .getConfigMapping(ImportSettings.class));
    }

    @Test
    void aSmallListPassesBesideALargeOneAndAnotherLargeOneIsToldToComeBack() {
        ImportMemory memory = memory("0s");

        try (ImportMemory.Share unused = memory.take(LARGE)) {
            memory.take(50_000).close();
            assertThatThrownBy(() -> memory.take(LARGE))
                    .isInstanceOfSatisfying(
                            Problem.class,
                            problem -> assertThat(problem.status()).isEqualTo(429));
        }
    }

    @Test
    void aLargeListWaitsItsTurn() {
        ImportMemory memory = memory("60s");
        ImportMemory.Share first = memory.take(LARGE);

        CompletableFuture<ImportMemory.Share> second = CompletableFuture.supplyAsync(() -> memory.take(LARGE));

        assertThat(second).isNotDone();
        first.close();
        assertThat(second).succeedsWithin(Duration.ofMinutes(1));
    }
}
