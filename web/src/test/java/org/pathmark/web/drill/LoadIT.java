package org.pathmark.web.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.google.common.collect.Iterables;
import com.google.common.collect.Lists;
import com.google.common.util.concurrent.Futures;
import java.io.File;
import java.net.ServerSocket;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledExecutorService;
import java.util.concurrent.TimeUnit;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.db.Engine;
import org.pathmark.db.H2Engine;
import org.pathmark.web.Client;
import org.pathmark.web.Shell;

@Tag("drill")
class LoadIT {
    private static final int FLOOD = 5;
    private static final int MOST_GROWTH = 40;
    private static final List<String> FLAT = List.of("heap MiB", "threads", "descriptors");

    @TempDir
    Path folder;

    private final Receipts receipts = new Receipts();

    /** One student in 40 loops for ever, and another sends five uploads at once. */
    @Test
    void aWholeClassUploadsAtOnceAndPagesKeepAnswering() throws Exception {
        int students = 2000;
        long window = 60_000;
        Engine engine = new H2Engine(folder);
        Cohort.seed(engine, students);
        ScheduledExecutorService pool = Executors.newScheduledThreadPool(200);
        List<Future<Long>> uploads = new ArrayList<>();
        List<Long> pages = new ArrayList<>();
        try (Running server = Running.start("serve", "--data", folder)) {
            assertThat(receipts.send(server.url(), 0, 75)).isPresent();
            server.awaitIdle();
            long start = System.nanoTime();
            for (int at = 0; at < students; at++) {
                int student = at;
                for (int copy = 0; copy < (student % 40 == 21 ? FLOOD : 1); copy++) {
                    uploads.add(pool.schedule(
                            () -> millis(() -> receipts.send(
                                            server.url(),
                                            student,
                                            student % 40 == 1 ? Cohort.LOOP : Cohort.SCORES.get(student % 4))
                                    .orElseThrow()),
                            window * student / students,
                            TimeUnit.MILLISECONDS));
                }
            }
            while (!uploads.stream().allMatch(Future::isDone)) {
                pages.add(millis(() ->
                        Cohort.client(server.url(), Cohort.token(0)).page(Cohort.COURSE_PATH + "/assignments/hw")));
                Thread.sleep(200);
            }
            System.out.printf(
                    "Burst: %d uploads in %d s, answered in %s. Pages: %s.%n",
                    uploads.size(),
                    (System.nanoTime() - start) / 1_000_000_000,
                    spread(Lists.transform(uploads, Futures::getUnchecked)),
                    spread(pages));
            server.awaitIdle();
            System.out.printf("Burst: all graded after %d s.%n", (System.nanoTime() - start) / 1_000_000_000);
        } finally {
            pool.shutdownNow();
        }
        assertThat(Receipts.verify(engine, receipts.soFar())).isEqualTo(uploads.size() + 1);
    }

    @Test
    void gradingAfterGradingLeavesMemoryThreadsAndDescriptorsFlat() throws Exception {
        int gradings = 10_000;
        int students = 500;
        int metrics;
        try (ServerSocket free = new ServerSocket(0)) {
            metrics = free.getLocalPort();
        }
        Engine engine = new H2Engine(folder);
        Cohort.seed(engine, students);
        File file = folder.resolve("pathmark.mv.db").toFile();
        List<List<Long>> readings = new ArrayList<>();
        try (Running server = Running.start("serve", "--data", folder, "--metrics", metrics)) {
            for (int sent = 1; sent <= gradings; sent++) {
                assertThat(receipts.send(server.url(), sent % students, Cohort.SCORES.get(sent % 4)))
                        .isPresent();
                if (sent % 20 == 0) {
                    await().atMost(Duration.ofMinutes(2)).until(() -> server.pending() < 20);
                }
                if (sent % (gradings / 4) == 0) {
                    server.awaitIdle();
                    Shell.run(Shell.command(
                            System.getProperty("java.home") + "/bin/jcmd",
                            server.process().pid(),
                            "GC.run"));
                    String scraped = new Client("http://127.0.0.1:" + metrics, Map.of())
                            .get("/metrics")
                            .body();
                    assertThat(sum(scraped, "pathmark_grading_seconds_count")).isEqualTo(sent);
                    readings.add(List.of(
                            sum(scraped, "jvm_memory_used_bytes.area=\"heap") >> 20,
                            sum(scraped, "jvm_threads_live"),
                            sum(scraped, "process_files_open"),
                            file.length() >> 10));
                    System.out.printf(
                            "Soak: after %d, [heap MiB, threads, descriptors, database KiB] = %s%n",
                            sent, Iterables.getLast(readings));
                }
            }
        }
        System.out.printf(
                "Soak: at rest, the database has %d bytes for each upload of %d.%n",
                file.length() / gradings, Cohort.jar(75, 0, 0).content().length);
        assertThat(Receipts.verify(engine, receipts.soFar())).isEqualTo(gradings);
        // Pools come and go by a few. A leak of one for each grading must add at least twice what is allowed.
        int allowed = Math.min(MOST_GROWTH, (gradings - gradings / 4) / 2);
        for (int measure = 0; measure < FLAT.size(); measure++) {
            assertThat(readings.get(3).get(measure))
                    .as(FLAT.get(measure))
                    .isPositive()
                    .isLessThan(readings.get(0).get(measure) + allowed);
        }
    }

    private static long sum(String scraped, String name) {
        return (long) scraped.lines()
                .filter(line -> line.matches(name + ".*"))
                .mapToDouble(line -> Double.parseDouble(line.replaceAll(".* ", "")))
                .sum();
    }

    private static long millis(Callable<?> request) throws Exception {
        long start = System.nanoTime();
        request.call();
        return (System.nanoTime() - start) / 1_000_000;
    }

    private static String spread(List<Long> millis) {
        List<Long> sorted = millis.stream().sorted().toList();
        return "median %d ms, p95 %d ms, slowest %d ms"
                .formatted(
                        sorted.get(sorted.size() / 2), sorted.get(sorted.size() * 95 / 100), Iterables.getLast(sorted));
    }
}
