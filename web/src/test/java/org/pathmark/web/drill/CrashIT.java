package org.pathmark.web.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.nio.file.Path;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.db.Engine;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Postgres;
import org.pathmark.db.PostgresEngine;
import org.pathmark.web.Shell;

@Tag("drill")
class CrashIT {
    private static final int STUDENTS = 50;

    @TempDir
    Path folder;

    private final Receipts receipts = new Receipts();

    @Test
    void noKillLosesAnAcknowledgedUploadOrCountsOneTwice() throws Exception {
        Engine engine = new H2Engine(folder);
        Cohort.seed(engine, STUDENTS);
        Random random = new Random(1);
        int rounds = 50;
        for (int round = 0; round < rounds; round++) {
            int before = receipts.soFar().size();
            try (Running server = Running.start("serve", "--data", folder);
                    AutoCloseable load = receipts.keepSending(server.url(), STUDENTS, 3, Duration.ofMillis(400))) {
                await().atMost(Duration.ofMinutes(1))
                        .until(() -> receipts.soFar().size() > before);
                Thread.sleep(random.nextInt(2500));
                List<ProcessHandle> sandboxes = server.process().descendants().toList();
                server.kill();
                await().until(() -> sandboxes.stream()
                        .allMatch(process -> process.info().command().isEmpty()));
            }
        }
        try (Running server = Running.start("serve", "--data", folder)) {
            assertThat(Shell.run(Shell.pathmark("serve", "--port", 0, "--data", folder))
                            .err())
                    .contains("Another Pathmark is using");
            server.awaitIdle();
        }
        System.out.printf(
                "Kills: %d. Acknowledged: %d. Stored, and graded once: %d.%n",
                rounds, receipts.soFar().size(), Receipts.verify(engine, receipts.soFar()));
    }

    @Test
    void aBackupTakenUnderLoadRestoresWholeOnBothEngines() throws Exception {
        Path data = folder.resolve("data");
        Path backup = folder.resolve("backup.zip");
        Cohort.seed(new H2Engine(data), STUDENTS);
        Map<Long, String> before;
        try (Running server = Running.start("serve", "--data", data);
                AutoCloseable load = receipts.keepSending(server.url(), STUDENTS, 2, Duration.ofMillis(600))) {
            assertThat(IntStream.range(0, 6)
                            .parallel()
                            .mapToObj(student -> receipts.send(server.url(), student, 75, 49 << 20)))
                    .as("uploads of the largest size")
                    .allMatch(Optional::isPresent);
            await().atMost(Duration.ofMinutes(2)).until(() -> receipts.soFar().size() >= 100);
            before = receipts.soFar();
            assertThat(Shell.run(Shell.pathmark("backup", "--data", data, backup))
                            .out())
                    .startsWith("Backed up 1 course, 51 accounts");
        }
        String url = Postgres.get().newDatabase();
        Path copy = folder.resolve("copy");
        Set<String> gradebooks = new HashSet<>();
        for (List<Object> place : List.<List<Object>>of(List.of("--data", copy), List.of("--database", url))) {
            assertThat(Shell.run(Shell.pathmark("restore", place.get(0), place.get(1), backup))
                            .out())
                    .startsWith("Restored");
            try (Running server = Running.start("serve", place.get(0), place.get(1))) {
                server.awaitIdle();
                gradebooks.add(server.gradebook());
            }
        }
        assertThat(gradebooks).hasSize(1);
        int restored = Receipts.verify(new H2Engine(copy), before);
        assertThat(Receipts.verify(new PostgresEngine(url, copy), before)).isEqualTo(restored);
        System.out.printf(
                "Backup: %d uploads before it began, %d in it, %d when the load ended.%n",
                before.size(), restored, receipts.soFar().size());
    }
}
