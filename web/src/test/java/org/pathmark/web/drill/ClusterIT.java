package org.pathmark.web.drill;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.ANSWER_KEY;

import java.io.IOException;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.util.List;
import java.util.Set;
import java.util.SplittableRandom;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.db.Database;
import org.pathmark.db.Engine;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Lane;
import org.pathmark.db.Postgres;
import org.pathmark.db.PostgresEngine;

@Tag("drill")
class ClusterIT {
    private static final int STUDENTS = 60;
    private static final int UPLOADS = 180;

    @TempDir
    Path folder;

    /** Sends the same uploads each time, trying again as a student would until each is acknowledged. */
    private static void send(Receipts receipts, List<Running> servers, int from, int to) {
        for (int at = from; at < to; at++) {
            int upload = at;
            await().atMost(Duration.ofMinutes(1))
                    .pollDelay(Duration.ZERO)
                    .until(() -> receipts.send(
                                    servers.get(upload % servers.size()).url(),
                                    upload % STUDENTS,
                                    Cohort.SCORES.get(new SplittableRandom(upload).nextInt(Cohort.SCORES.size())))
                            .isPresent());
        }
    }

    /** Keeps the queue from running dry meanwhile, with uploads that change no grade. */
    private static void awaitBusy(Receipts receipts, Running server, Running worker) {
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(20))
                .until(() -> {
                    if (server.pending() < 3) {
                        IntStream.range(0, 3).forEach(student -> receipts.send(server.url(), student, 0));
                    }
                    return server.staff()
                            .page(Cohort.COURSE_PATH + "/queue")
                            .select(".case:contains(" + worker.url() + ")")
                            .text()
                            .contains("grading");
                });
    }

    @Test
    void postgresGivesTheGradesOfH2ThroughAKillAFreezeAndARestart() throws Exception {
        Postgres postgres = Postgres.get();
        String url = postgres.newDatabase();
        Engine engine = new PostgresEngine(url, folder);
        Cohort.seed(engine, STUDENTS);
        Receipts receipts = new Receipts();
        String gradebook;
        try (Running one = Running.start("serve", "--database", url, "--workers", 0);
                Running two = Running.start("serve", "--database", url, "--workers", 0);
                Running killed = worker(url, "a");
                Running frozen = worker(url, "b");
                Running steady = worker(url, "c");
                Database database = Database.open(engine, Clock.systemUTC())) {
            List<Running> servers = List.of(one, two);
            send(receipts, servers, 0, UPLOADS / 2);
            awaitBusy(receipts, one, frozen);
            frozen.signal("STOP");
            awaitBusy(receipts, two, killed);
            killed.kill();
            long lost = System.nanoTime();
            await().atMost(Duration.ofMinutes(2))
                    .until(() -> Stream.of(Lane.values())
                            .allMatch(lane -> Set.of(steady.url())
                                    .containsAll(lane.taken(database.reads()).keySet())));
            Duration moved = Duration.ofNanos(System.nanoTime() - lost);
            send(receipts, servers, UPLOADS / 2, UPLOADS * 3 / 4);
            frozen.signal("CONT");
            postgres.stop();
            postgres.start();
            send(receipts, servers, UPLOADS * 3 / 4, UPLOADS);
            two.awaitIdle();
            one.awaitIdle();
            gradebook = one.gradebook();
            assertThat(frozen.process().isAlive()).isTrue();
            assertThat(database.reads().fetchCount(ANSWER_KEY)).isEqualTo(1);
            System.out.printf("Cluster: the lost workers' jobs moved on after %d s.%n", moved.toSeconds());
        }
        System.out.printf(
                "Cluster: %d acknowledged, and %d graded once.%n",
                receipts.soFar().size(), Receipts.verify(engine, receipts.soFar()));

        Path alone = folder.resolve("alone");
        Cohort.seed(new H2Engine(alone), STUDENTS);
        try (Running server = Running.start("serve", "--data", alone)) {
            send(new Receipts(), List.of(server), 0, UPLOADS);
            server.awaitIdle();
            assertThat(gradebook).contains(",75").isEqualTo(server.gradebook());
        }
    }

    private Running worker(String url, String machine) throws IOException {
        return Running.start("worker", "--database", url, "--data", folder.resolve(machine), "--workers", 1);
    }
}
