package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.RUN;

import java.io.IOException;
import java.util.List;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pathmark.db.Database;
import org.pathmark.db.Remarks;
import org.pathmark.db.generated.tables.records.RemarkRecord;

/** Who is told what, and when it is read. Ann and Bob share one upload, and Cat has sent nothing. */
class NoticesTest {
    private static Course course;
    private static String upload;

    @BeforeAll
    static void enrol() throws IOException {
        course = Campus.get().courseOf("notices", "ann", "bob", "cat", "ta");
        course.markByHand("hw1", "report=15", "");
        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "notices-ann, notices-bob");
        upload = "/submissions/" + course.send("ann", "hw1", Pancakes.scoring(40));
    }

    @BeforeEach
    void startWithNone() {
        course.campus().at("2027-02-01T09:00");
        course.campus()
                .server
                .database()
                .write(sql -> sql.deleteFrom(NOTICE)
                        .where(NOTICE.COURSE_ID.eq(course.id()))
                        .execute());
    }

    /** Returns the lines on someone's home page, without their assignments' titles. */
    private static List<String> unread(String name) {
        return course.browser(name).page("/").select("#notices a").eachText().stream()
                .map(line -> line.replaceAll(".*: ", ""))
                .toList();
    }

    private static void mark(int score, String comment) {
        course.api("ta")
                .fill(
                        "/api" + course.student("hw1", "ann") + "/marks",
                        "item",
                        "report",
                        "score",
                        score,
                        "comment",
                        comment);
    }

    @Test
    void aCommentIsMarkedForEachOfAGroupUntilTheyOpenItThemselves() {
        course.browser("ta").fill(upload + "/comments", "body", "One");
        course.browser("ta").fill(upload + "/comments", "body", "Two", "file", "Solution.java", "line", 1);
        course.browser("ta").page(upload + "?as=student");

        Client ann = course.browser("ann");
        assertThat(ann.page(course.path()).select(".tag.new").text()).isEqualTo("2 new comments");
        assertThat(ann.page(course.assignment("hw1"))
                        .select("#history .tag.new")
                        .text())
                .isEqualTo("2 new comments");
        ann.page(upload + "/source");
        assertThat(ann.page(upload).select("#opened").text()).contains("1 new comment");
        assertThat(unread("ann")).isEmpty();
        assertThat(unread("bob")).containsExactly("2 new comments");
        assertThat(unread("cat")).isEmpty();

        Database database = course.campus().server.database();
        RemarkRecord first = database.reads()
                .fetchSingle(
                        REMARK,
                        REMARK.BODY.eq("One"),
                        REMARK.SUBMISSION_ID.eq(Long.valueOf(upload.replaceAll(".*/", ""))));
        database.edit(course.id(), first.getAuthorId(), edit -> new Remarks(edit).remove(first.getId()));
        assertThat(unread("bob")).containsExactly("1 new comment");

        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "");
        assertThat(unread("bob")).containsExactly("grade changed");
        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "notices-ann, notices-bob");
    }

    @Test
    void aRequestIsNewToEachOfTheStaffUntilTheyReadItOrItIsAnswered() {
        course.browser("bob").fill(upload + "/regrade-requests", "body", "Please look again");
        Client ta = course.browser("ta");
        assertThat(unread("ta")).containsExactly("1 new regrade request");
        assertThat(unread("ann")).isEmpty();
        assertThat(ta.page(upload + "?as=student").select("header .tag.new").text())
                .isEqualTo("1 new");
        assertThat(ta.page(course.path() + "/desk").select(".tag.new").eachText())
                .containsExactly("new");
        assertThat(unread("ta")).isEmpty();
        assertThat(course.prof().page(course.path()).select("header .tag.new").text())
                .isEqualTo("1 new");

        Document page = ta.page(upload);
        ta.fill(
                upload + "/comments",
                "body",
                "No",
                "answer",
                page.selectFirst("[name=answer]").val());
        assertThat(course.prof().page(course.path()).select(".tag.new")).isEmpty();
        assertThat(unread("ann")).containsExactly("request answered");
    }

    @Test
    void marksAreNewsOnlyOnceTheyAreReleased() {
        String release = course.assignment("hw1") + "/marks/release";
        mark(10, "");

        course.api("ta")
                .upload(
                        "/api" + course.assignment("hw1") + "/marks/import",
                        Samples.text("m.csv", "login,report\nnotices-ann,11\n"));
        assertThat(course.grades().get("ann")).startsWith("51");
        assertThat(unread("ann")).isEmpty();

        course.prof().fill(release, "release", true);
        assertThat(unread("cat")).isEmpty();
        assertThat(course.browser("ann")
                        .page(course.assignment("hw1"))
                        .select("#opened")
                        .text())
                .contains("marks released");
        mark(11, "");
        assertThat(unread("ann")).isEmpty();
        mark(11, "Clear");
        mark(12, "Clear");
        assertThat(unread("ann")).containsExactly("marks changed");
        assertThat(unread("bob")).containsExactly("marks changed", "marks released");

        course.prof().fill(release, "release", false);
        assertThat(unread("bob")).isEmpty();
    }

    @Test
    void aGradeIsNewsOnceAndNotBeforeItsAssignmentIsOut() {
        String override = course.student("hw2", "cat") + "/override";
        course.rules("hw2", "release", "2027-02-02T09:00");
        course.prof().fill(override, "ruling", "set", "score", 1, "reason", "Why");
        course.rules("hw2", "release", "");
        assertThat(unread("cat")).isEmpty();

        course.prof().fill(override, "ruling", "set", "score", 2, "reason", "Why");
        course.prof().fill(override, "ruling", "set", "score", 3, "reason", "Why");
        assertThat(course.campus().server.database().reads().fetchCount(NOTICE, NOTICE.COURSE_ID.eq(course.id())))
                .isEqualTo(1);
        assertThat(unread("cat")).containsExactly("grade changed");
        course.browser("cat").page(course.assignment("hw2"));
        assertThat(unread("cat")).isEmpty();
    }

    @Test
    void aMoveInHiddenCasesAloneIsNewsOnlyWhenTheyAreRevealed() {
        long id = Long.parseLong(upload.replaceAll(".*/", ""));
        String rerun = course.stage(upload);
        String whole = course.grades().get("ann");
        course.campus()
                .server
                .database()
                .write(sql -> sql.update(RUN)
                        .set(RUN.SCORE, RUN.SCORE.plus(5))
                        .where(RUN.SUBMISSION_ID.eq(id), RUN.RERUN_ID.isNotNull())
                        .execute());
        course.api("ta").fill(rerun + "/apply");
        assertThat(course.grades().get("ann")).isNotEqualTo(whole);
        assertThat(unread("ann")).isEmpty();

        course.prof().fill(course.assignment("hw1") + "/hidden", "release", true);
        assertThat(unread("ann")).containsExactly("grade changed");
        course.prof().fill(course.assignment("hw1") + "/hidden", "release", false);
        course.api("ta").fill(rerun + "/undo");
    }
}
