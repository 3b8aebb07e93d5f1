package org.pathmark.web;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** Times an action for a benchmark. */
final class Stopwatch {
    private Stopwatch() {}

    static void report(String title, int warmUp, int measured, Duration pause, Callable<?> action) throws Exception {
        List<Double> millis = new ArrayList<>();
        for (int run = -warmUp; run < measured; run++) {
            Thread.sleep(pause.toMillis());
            long start = System.nanoTime();
            action.call();
            millis.add((System.nanoTime() - start) / 1e6);
        }
        List<Double> sorted = millis.stream().skip(warmUp).sorted().toList();
        System.out.printf(
                "%-64s median %8.1f ms, slowest %8.1f ms%n", title, sorted.get(measured / 2), sorted.get(measured - 1));
    }
}
