package org.pathmark.web;

import static org.junit.jupiter.api.Assertions.assertDoesNotThrow;

import com.google.common.math.Quantiles;
import java.util.ArrayList;
import java.util.List;
import org.junit.jupiter.api.function.Executable;

/** Times repeats of an action, for a benchmark. */
final class Stopwatch {
    private final List<Double> millis = new ArrayList<>();

    void time(Executable action) {
        long start = System.nanoTime();
        assertDoesNotThrow(action);
        add((System.nanoTime() - start) / 1e6);
    }

    /** Takes a time that was measured elsewhere, in milliseconds. */
    void add(double time) {
        millis.add(time);
    }

    double median() {
        return Quantiles.median().compute(millis);
    }

    @Override
    public String toString() {
        return "%6.0f ms (p95 %5.0f)"
                .formatted(median(), Quantiles.percentiles().index(95).compute(millis));
    }
}
