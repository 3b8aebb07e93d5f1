package org.pathmark.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Arrays;
import java.util.List;
import java.util.concurrent.CopyOnWriteArrayList;
import java.util.stream.IntStream;
import org.jooq.impl.DSL;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SubmissionsTest {
    private static final Submissions.Result GRADED = new Submissions.Result("GRADED", 80.0, 60.0, "{}");
    private static final Submissions.Result ERROR = new Submissions.Result("ERROR", null, null, "{}");

    @TempDir
    Path folder;

    private Database database;
    private JobQueue queue;
    private Submissions submissions;
    private long student;

    @BeforeEach
    void open() throws IOException {
        database = Database.open(folder);
        queue = new JobQueue(database);
        submissions = new Submissions(database, queue, Clock.systemUTC());
        student = database.write(sql -> {
            new Courses(sql).create("ai", "AI", 1);
            return new Accounts(sql).create("student", "Placeholder", null);
        });
        new Editions(database, Clock.systemUTC())
                .publish(new Editions.Draft("ai", "search", "Search", 100, "HINTS", new byte[] {1, 2, 3}, student));
    }

    @AfterEach
    void close() {
        queue.close();
        database.close();
    }

    private long upload() {
        return submissions.accept(new Submissions.Arrival("ai", "search", 1, student, "hw.jar", new byte[] {4, 5}));
    }

    private boolean complete(RunId run, Submissions.Result result) {
        return submissions.begin(run) && submissions.finish(run, result);
    }

    private int standingRound(long submission) {
        return database.reads()
                .fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission))
                .getRound();
    }

    @Test
    void anAcknowledgedUploadIsInTheFileBeforeTheDatabaseCloses(@TempDir Path copy) throws IOException {
        long id = upload();
        Files.copy(folder.resolve("pathmark.mv.db"), copy.resolve("pathmark.mv.db"));
        List<RunId> taken = new CopyOnWriteArrayList<>();
        try (Database crashed = Database.open(copy);
                JobQueue resumed = new JobQueue(crashed)) {
            assertThat(crashed.reads().fetchValues(CONTENT.BYTES))
                    .anyMatch(bytes -> Arrays.equals(bytes, new byte[] {4, 5}));
            resumed.start(1, taken::add);
            await().until(() -> taken.contains(new RunId(id, 0)));
        }
    }

    @Test
    void aSubmissionThatCannotBeStoredLeavesNoJob() {
        assertThatThrownBy(() ->
                        submissions.accept(new Submissions.Arrival("ai", "unknown", 1, student, "hw.jar", new byte[0])))
                .hasMessageContaining("Referential");
        assertThatThrownBy(() -> database.write(sql -> {
                    queue.add(sql, new RunId(1, 0));
                    throw new IllegalStateException("rolled back");
                }))
                .hasMessage("rolled back");
        assertThat(database.reads().fetchCount(DSL.table("scheduled_tasks"))).isZero();
    }

    @Test
    void manyMaySendTheSameBytesAtOnce() {
        assertThat(IntStream.range(0, 40).parallel().mapToLong(at -> upload()).distinct())
                .hasSize(40);
        assertThat(database.reads().fetchValues(CONTENT.HASH))
                .as("the bundle and the upload")
                .hasSize(2);
    }

    @Test
    void aResultIsRecordedOnce() {
        RunId run = new RunId(upload(), 0);
        assertThat(complete(run, GRADED)).isTrue();
        assertThat(submissions.begin(run)).isFalse();
        assertThat(submissions.finish(run, ERROR)).isFalse();
        assertThat(database.reads().fetchValues(RUN.SCORE)).containsExactly(80.0);
    }

    @Test
    void aRerunThatFailsLeavesTheScoreStanding() {
        long id = upload();
        assertThat(submissions.rerun(id, student))
                .as("while the first run waits")
                .isFalse();
        complete(new RunId(id, 0), GRADED);
        submissions.rerun(id, student);
        complete(new RunId(id, 1), ERROR);
        assertThat(standingRound(id)).isZero();
        submissions.rerun(id, student);
        complete(new RunId(id, 2), GRADED);
        assertThat(standingRound(id)).isEqualTo(2);
    }

    @Test
    void uploadsAreTakenBeforeReruns() {
        long first = upload();
        complete(new RunId(first, 0), GRADED);
        submissions.rerun(first, student);
        long second = upload();
        List<RunId> taken = new CopyOnWriteArrayList<>();
        queue.start(1, taken::add);
        await().until(() -> taken.size() == 3);
        assertThat(taken).containsSubsequence(new RunId(second, 0), new RunId(first, 1));
    }
}
