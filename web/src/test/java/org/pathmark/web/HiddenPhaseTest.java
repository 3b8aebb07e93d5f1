package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.HIDDEN_JOB;
import static org.pathmark.db.generated.Tables.REPORT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.io.IOException;
import java.time.Duration;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jooq.Condition;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.db.Database;
import org.pathmark.db.JobQueue;
import org.pathmark.db.RunId;
import org.pathmark.db.RunStatus;
import org.pathmark.db.Runs;
import org.pathmark.db.generated.tables.records.RunRecord;
import org.pathmark.engine.ReportJson;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.wire.Entry;
import tools.jackson.databind.JsonNode;

/** Nothing that a student sees waits for a hidden case. */
class HiddenPhaseTest {
    private static final String BLOCK = "Thread.sleep(Long.MAX_VALUE);";

    private static Course patient;

    private final Campus campus = Campus.get();
    private final Database database = campus.server.database();

    HiddenPhaseTest() throws IOException {}

    /** Returns a course whose hw3 has limits so long that a solution which blocks goes on until the test ends it. */
    private Course patientCourse() throws IOException {
        if (patient == null) {
            Course course = campus.courseOf("phases", "ana", "ben", "cyd", "ta");
            course.publish(Upload.zipOf(
                    "project.zip",
                    Bundle.unzip(Pancakes.project("hw3", "2 4 6 1 3 5").content())
                            .entries()
                            .map(file -> Bundle.file(
                                    file.path(),
                                    new String(file.content(), UTF_8)
                                            .replace("secondsPerMethod=2", "secondsPerMethod=120")))
                            .toList()));
            patient = course;
        }
        return patient;
    }

    private boolean is(long submission, Condition state) {
        return database.reads().fetchExists(RUN, new RunId(submission, 0).row(), state);
    }

    /** Kills each student sandbox of this JVM once it has gone to sleep, until a run has ended. */
    private void unblock(long submission) {
        Map<ProcessHandle, Optional<Duration>> cpu = new HashMap<>();
        await().atMost(Duration.ofMinutes(1))
                .pollInterval(Duration.ofMillis(150))
                .until(() -> {
                    ProcessHandle.current()
                            .descendants()
                            .filter(process -> process.info()
                                            .command()
                                            .orElse("")
                                            .endsWith("java")
                                    && process.info().commandLine().orElse("").contains("org.pathmark.runner.Runner"))
                            .filter(process -> {
                                Optional<Duration> used = process.info().totalCpuDuration();
                                return used.equals(cpu.put(process, used));
                            })
                            .forEach(ProcessHandle::destroyForcibly);
                    return !is(submission, Runs.PENDING);
                });
    }

    private static List<String> views(Course course, String student, long submission) {
        String path = "/submissions/" + submission;
        String report = course.api(student).get("/api" + path + "?wait").body();
        Elements page = course.browser(student).page(path).select("main");
        // Each view of a form has a random name of its own.
        page.select("[name=once]").remove();
        return List.of(
                report,
                course.api(student).get("/api" + path + "/report.txt").body(),
                page.html(),
                "progress: " + course.browser(student).get(path + "/progress").statusCode());
    }

    @Test
    @Tag("drill")
    void aSolutionThatBlocksInAHiddenCaseHasItsReportAndItsAuthorsNextUploadIsGraded() throws IOException {
        Course course = patientCourse();
        int visible = CountedSearch.visibleCalls(course, "ana", "hw3");

        long blocked = course.send("ana", "hw3", CountedSearch.doing("if (calls > " + visible + ") " + BLOCK));
        long next = course.send("ana", "hw3", Pancakes.scoring(40));

        List<String> meanwhile = views(course, "ana", blocked);
        String assignment = course.browser("ana").page(course.assignment("hw3")).text();
        String forStaff = course.browser("ta")
                .get("/submissions/" + blocked + "/progress")
                .body();
        assertThat(is(blocked, Runs.HIDDEN_PENDING)).isTrue();
        unblock(blocked);

        assertThat(meanwhile.get(0)).contains("\"status\":\"graded\"");
        assertThat(course.api("ana").finishedReport(next).get("score").asDouble())
                .isEqualTo(40);
        assertThat(forStaff).contains("Grading the hidden cases.");
        assertThat(views(course, "ana", blocked)).isEqualTo(meanwhile);
        assertThat(course.browser("ana").page(course.assignment("hw3")).text()).isEqualTo(assignment);
    }

    @Test
    @Tag("drill")
    void aLargeUploadThatHangsKeepsNoOtherLargeOneWaiting() throws IOException {
        Course course = patientCourse();
        long hanging = Client.json(course.offer("ben", "hw3", large(CountedSearch.doing(BLOCK)))
                        .body())
                .get("id")
                .asLong();
        await().atMost(Duration.ofMinutes(1)).until(() -> is(hanging, RUN.PROGRESS.isNotNull()));

        long other = course.send("cyd", "hw3", large(Pancakes.scoring(40)));

        assertThat(course.api("ta").finishedReport(other).get("score").asDouble())
                .isEqualTo(40);
        assertThat(is(hanging, Runs.VISIBLE_PENDING)).isTrue();
        unblock(hanging);
    }

    private static Upload.InMemory large(Upload.InMemory source) {
        return Upload.zipOf(
                "large.zip",
                List.of(new Entry(source.name(), source.content()), new Entry("table.bin", new byte[8 << 20])));
    }

    /** Leaves a graded upload as a crash would that came just after its visible cases, whose report is given. */
    private RunId interrupted(long submission, String visibleReport) {
        RunId run = new RunId(submission, 0);
        RunRecord row = database.reads().fetchSingle(RUN, run.row());
        database.write(sql -> sql.deleteFrom(REPORT)
                        .where(REPORT.SUBMISSION_ID.eq(submission))
                        .execute()
                + sql.update(RUN)
                        .set(RUN.STATUS, RunStatus.RUNNING.name())
                        .set(RUN.VISIBLE_DONE, false)
                        .where(run.row())
                        .execute());
        new Runs(database)
                .finishVisible(
                        run,
                        new Runs.Result(
                                RunStatus.GRADED,
                                null,
                                ReportJson.read(visibleReport).score(),
                                new Runs.LeaderboardEntry(row.getExpansions(), row.getMeanRatio(), row.getTour()),
                                "",
                                visibleReport,
                                new Runs.Basis(row.getVersion(), row.getMaxScore(), row.getVisibleMaxScore())),
                        new JobQueue(database),
                        false);
        return run;
    }

    private long gradedWhole(Course course, Upload.InMemory file) {
        long id = course.send("ana", "hw1", file);
        course.api("ta").finishedReport(id);
        await().until(() -> !database.reads().fetchExists(HIDDEN_JOB, HIDDEN_JOB.TASK_INSTANCE.eq(id + "/0")));
        return id;
    }

    @Test
    void withoutItsSandboxARunIsReplayedToTheSameEndAndItsVisibleResultsStand() throws IOException {
        Course course = campus.courseOf("replay", "ana", "ta");
        long id = gradedWhole(
                course, CountedSearch.doing("System.out.print(calls); if (calls % 2 == 0) throw new Error();"));
        String whole = course.api("ta").finishedReport(id).toString();
        JsonNode visible = course.api("ana").finishedReport(id);
        String first = "\"output\":\"1\"";
        String marked = "\"output\":\"as first seen\"";
        assertThat(visible.toString()).containsOnlyOnce(first);

        interrupted(id, visible.toString().replace(first, marked));

        assertThat(course.api("ta").finishedReport(id).toString()).isEqualTo(whole.replace(first, marked));
        Report report = ReportJson.read(whole);
        assertThat(database.reads()
                        .fetchSingle(RUN, new RunId(id, 0).row())
                        .into(RUN.VERSION, RUN.MAX_SCORE, RUN.VISIBLE_MAX_SCORE)
                        .intoList())
                .containsExactly(
                        report.version(), 100.0, visible.get("maxScore").asDouble());
    }

    @Test
    @Tag("drill")
    void aFaultInTheHiddenPhaseGoesToStaffAndLeavesTheStudentsViewAsItWas() throws IOException {
        Course course = campus.courseOf("hiddenfault", "ana", "ta");
        long id = gradedWhole(course, Pancakes.scoring(75));
        List<String> before = views(course, "ana", id);
        String file =
                database.reads().fetchSingle(SUBMISSION, SUBMISSION.ID.eq(id)).getContentHash();
        database.write(sql -> sql.insertInto(CONTENT).values("lost", 1).execute());
        useFile(id, "lost");

        new Runs(database).addFaults(interrupted(id, before.get(0)), 2);

        assertThat(course.api("ta").finishedReport(id).get("status").asString()).isEqualTo("error");
        assertThat(course.browser("ta")
                        .page(course.path() + "/desk")
                        .select("#mishaps")
                        .text())
                .contains("ana", "fault of the grader");
        assertThat(views(course, "ana", id)).isEqualTo(before);
        useFile(id, file);
        course.api("ta").fill(course.stage("/submissions/" + id) + "/apply");
        assertThat(course.grades()).containsEntry("ana", "75,");
    }

    private void useFile(long submission, String hash) {
        database.write(sql -> sql.update(SUBMISSION)
                .set(SUBMISSION.CONTENT_HASH, hash)
                .where(SUBMISSION.ID.eq(submission))
                .execute());
    }

    @Test
    void onceTheirOwnClosingHasPassedAStudentHasTheFullScoreAndNoHiddenCase() throws IOException {
        Course course = campus.courseOf("fullscore", "ana", "ben", "ta");
        course.rules("hw1", "due", "2027-02-02T12:00", "close", "2027-02-02T12:00");
        course.prof()
                .fill(
                        course.student("hw1", "ben") + "/extension",
                        "due",
                        "2027-02-09T12:00",
                        "close",
                        "2027-02-09T12:00");
        long id = gradedWhole(course, Pancakes.scoring(75));
        JsonNode beforeClosing = course.api("ana").finishedReport(id);
        assertThat(beforeClosing.get("withheld").has("score") || beforeClosing.has("grant"))
                .isFalse();

        campus.at("2027-02-03T12:00");

        JsonNode report = course.api("ana").finishedReport(id);
        assertThat(List.of(
                        report.get("score").asDouble(), report.get("maxScore").asDouble()))
                .containsExactly(75.0, 100.0);
        assertThat(report.at("/withheld/score").asDouble())
                .isCloseTo(75 - beforeClosing.get("score").asDouble(), within(1e-9));
        assertThat(report.get("cases")).isEqualTo(beforeClosing.get("cases"));
        List<String> views = views(course, "ana", id);
        assertThat(views.get(1)).contains("75 / 100", "Counted, but not shown yet");
        assertThat(views.get(2)).contains("This is the full score.");
        List<String> hidden = ReportJson.read(
                        course.api("ta").finishedReport(id).toString())
                .cases()
                .stream()
                .filter(CaseResult::hidden)
                .map(CaseResult::id)
                .toList();
        assertThat(hidden).isNotEmpty();
        assertThat(String.join("", views)).doesNotContain(hidden);
    }
}
