package org.letterworks.benchmarks.chains;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Supplier;

/** A result, with the seconds that it took the first time and the median of all the times. */
record Timed<T>(T result, double first, double median) {

    static <T> Timed<T> of(int runs, Supplier<T> work) {
        List<Double> seconds = new ArrayList<>();
        T result;
        do {
            long start = System.nanoTime();
            result = work.get();
            seconds.add((System.nanoTime() - start) / 1e9);
        } while (seconds.size() < runs);
        double first = seconds.get(0);
        seconds.sort(Comparator.naturalOrder());
        return new Timed<>(result, first, seconds.get(runs / 2));
    }

    String times() {
        return "%.3f s (first run %.3f s)".formatted(median, first);
    }
}
