package org.pathmark.db;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RUN;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.ZoneOffset;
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
    private static final Runs.Feats NO_FEATS = new Runs.Feats(null, null, null);
    private static final Runs.Result GRADED = new Runs.Result("GRADED", 80.0, 60.0, NO_FEATS, "{}", "{\"é\": 1}");
    private static final Runs.Result ERROR = new Runs.Result("ERROR", null, null, NO_FEATS, "{}", "{}");

    @TempDir
    Path folder;

    private Database database;
    private JobQueue queue;
    private Submissions submissions;
    private long student;

    @BeforeEach
    void open() throws IOException {
        database = Database.open(folder, Clock.systemUTC());
        queue = new JobQueue(database);
        submissions = new Submissions(database, queue);
        student = database.write(sql -> new Accounts(sql).create("student", "Placeholder", null));
        database.write(sql ->
                Courses.create(sql, "ai", new Courses.Settings("AI", ZoneOffset.UTC, 0), student, database.now()));
        new Editions(database)
                .publish(
                        new Editions.Draft("ai", "search", "Search", 100, 80, "HINTS", new byte[] {1, 2, 3}, student),
                        Rules.openFrom(null));
    }

    @AfterEach
    void close() {
        queue.close();
        database.close();
    }

    private long upload() {
        return upload("search");
    }

    private long upload(String assignment) {
        return submissions.accept(
                new Submissions.Arrival(
                        "ai",
                        assignment,
                        student,
                        Submissions.Origin.STUDENT,
                        "hw.jar",
                        new byte[] {4, 5},
                        database.now()),
                sql -> {});
    }

    private boolean complete(RunId run, Runs.Result result) {
        return new Runs(database).begin(run) && new Runs(database).finish(run, result);
    }

    private long rerun(long submission) {
        return database.editAndGet(
                "ai",
                student,
                edit -> new Reruns(edit)
                        .stage(
                                new Reruns.Order("search", Reruns.Scope.FAILURES, "", null, null),
                                List.of(submission),
                                queue));
    }

    @Test
    void anAcknowledgedUploadIsInTheFileBeforeTheDatabaseCloses(@TempDir Path copy) throws IOException {
        long id = upload();
        Files.copy(folder.resolve("pathmark.mv.db"), copy.resolve("pathmark.mv.db"));
        List<RunId> taken = new CopyOnWriteArrayList<>();
        try (Database crashed = Database.open(copy, Clock.systemUTC());
                JobQueue resumed = new JobQueue(crashed)) {
            assertThat(crashed.reads().fetchValues(CONTENT.BYTES))
                    .anyMatch(bytes -> Arrays.equals(bytes, new byte[] {4, 5}));
            resumed.start(1, taken::add);
            await().until(() -> taken.contains(new RunId(id, 0)));
        }
    }

    @Test
    void aSubmissionThatCannotBeStoredLeavesNoJob() {
        assertThatThrownBy(() -> upload("unknown")).hasMessageContaining("Referential");
        assertThatThrownBy(() -> database.write(sql -> {
                    queue.add(sql, List.of(new RunId(1, 0)), JobQueue.Urgency.UPLOAD);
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
        assertThat(new Runs(database).begin(run)).isFalse();
        assertThat(new Runs(database).finish(run, ERROR)).isFalse();
        assertThat(database.reads().fetchValues(RUN.SCORE)).containsExactly(80.0);
        assertThat(database.reads()
                        .select(Runs.JSON_BODY)
                        .from(REPORT)
                        .fetchSingle()
                        .value1())
                .isEqualTo(GRADED.report());
    }

    @Test
    void aRunThatIsCancelledWhileItRunsRecordsNothing() {
        long id = upload();
        complete(new RunId(id, 0), GRADED);
        long rerun = rerun(id);
        assertThat(new Runs(database).begin(new RunId(id, 1))).isTrue();
        database.edit("ai", student, edit -> new Reruns(edit).cancel(rerun));
        assertThat(new Runs(database).finish(new RunId(id, 1), GRADED)).isFalse();
    }

    @Test
    void uploadsAreTakenBeforeReruns() {
        long first = upload();
        complete(new RunId(first, 0), GRADED);
        rerun(first);
        long second = upload();
        assertThat(JobQueue.ahead(database.reads(), new RunId(second, 0))).isEqualTo(1);
        assertThat(JobQueue.ahead(database.reads(), new RunId(first, 1))).isEqualTo(2);
        List<RunId> taken = new CopyOnWriteArrayList<>();
        queue.start(1, taken::add);
        await().until(() -> taken.size() == 3);
        assertThat(taken).containsSubsequence(new RunId(second, 0), new RunId(first, 1));
    }
}
