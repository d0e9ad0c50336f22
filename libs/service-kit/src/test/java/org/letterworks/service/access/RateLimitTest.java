package org.letterworks.service.access;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.concurrent.atomic.AtomicLong;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;

class RateLimitTest {
    private final AtomicLong nanos = new AtomicLong(-123);

    @Test
    void eachCallerGetsABurstAndThenTheSteadyRate() {
        RateLimit limit = new RateLimit(10, nanos::get);

        assertThat(admitted(limit, "a")).isEqualTo(10);
        assertThat(admitted(limit, "b")).isEqualTo(10);
        nanos.addAndGet(300_000_000L);
        assertThat(admitted(limit, "a")).isEqualTo(3);
        nanos.addAndGet(60_000_000_000L);
        assertThat(admitted(limit, "a")).isEqualTo(10);
    }

    @Test
    void zeroMeansNoLimit() {
        assertThat(admitted(new RateLimit(0, nanos::get), "a")).isEqualTo(50);
    }

    private static long admitted(RateLimit limit, String caller) {
        return IntStream.range(0, 50).filter(request -> limit.admits(caller)).count();
    }
}
