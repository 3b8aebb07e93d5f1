package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;
import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.OUTBOX;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.TOKEN;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Nested;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.db.Backup;
import org.pathmark.db.Database;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Outbox;
import org.pathmark.db.Remarks;
import org.pathmark.db.Restore;
import org.pathmark.db.generated.tables.records.RemarkRecord;
import org.pathmark.web.mail.MailSender;
import org.pathmark.web.mail.Smtp;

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

    /** The same with mail on, and the links that then go by mail. */
    @Nested
    class ByMail {
        private static Campus campus;
        private static LocalMail mail;
        private static Course invited;

        @BeforeAll
        static void turnMailOn() throws Exception {
            campus = course.campus();
            course.importRoster("login,email\nnotices-ann,ann@example.edu\nnotices-bob,bob@example.edu\n", Map.of());
            invited = campus.newCourse("mailed", 0);
            mail = new LocalMail(campus);
        }

        @AfterAll
        static void turnMailOff() throws IOException {
            mail.close();
        }

        private static String list(String name, String address) {
            invited.importRoster("login,name,email\nmailed-" + name + "," + name + "," + address + "\n", Map.of());
            return invited.path() + "/people/" + invited.person(name) + "/link";
        }

        private static HttpResponse<String> forget(String login) {
            return campus.anonymous.attempt("/forgotten", "login", login);
        }

        @Test
        void noticesCloseTogetherMakeOneMailWithNoWordsOfTheirsAndNoneOnceReadOrTurnedOff() throws Exception {
            String title = "KI für\nBcc: =?utf-8?Q?all?=";
            course.prof().fill(course.path() + "/settings", "title", title, "zone", Campus.ZONE, "lateDays", 2);
            course.browser("ta").fill(upload + "/comments", "body", "Private words");
            course.prof()
                    .fill(course.student("hw2", "ann") + "/override", "ruling", "set", "score", 77.25, "reason", "Why");
            assertThat(mail.to("ann@example.edu")).isEmpty();
            course.browser("bob").page(upload);

            campus.at("2027-02-01T09:06");
            assertThat(mail.to("ann@example.edu")).singleElement().satisfies(one -> {
                assertThat(one.subject()).startsWith("KI für Bcc: = ?utf-8?Q?all?=: ");
                assertThat(one.text())
                        .contains("1 new comment", "grade changed", campus.anonymous.url() + upload)
                        .doesNotContain("Private", "77.25");
            });
            assertThat(mail.to("bob@example.edu")).isEmpty();

            course.browser("ann").fill("/account/notices", "wanted", false);
            course.browser("ta").fill(upload + "/comments", "body", "More");
            campus.at("2027-02-01T09:12");
            assertThat(mail.to("ann@example.edu")).hasSize(1);
            assertThat(mail.to("bob@example.edu")).hasSize(1);
        }

        @Test
        void invitationsGoOnceToEachAddressAndTheInstructorLearnsWhoHasNone() throws Exception {
            list("gone", "gone@example.edu");
            list("dee", "dee@example.edu");
            list("none", "");
            String people = invited.path() + "/people";
            assertThat(invited.prof().fill(invited.path() + "/invitations").body())
                    .doesNotContain("/welcome/");
            mail.deliver();
            invited.prof().fill(invited.path() + "/invitations");

            List<LocalMail.Received> inbox = mail.to("dee@example.edu");
            assertThat(inbox).hasSize(1);
            assertThat(invited.prof().page(people).select("#mail").text())
                    .contains("has no address", "mailed-gone, invitation, given up", "550 No such user");
            String link = inbox.getFirst().link();
            assertThat(campus.server.database().reads().fetch(OUTBOX).formatCSV()
                            + campus.server.database().reads().fetch(TOKEN).formatCSV())
                    .doesNotContain(link.replace("/welcome/", ""));
            campus.anonymous.fill(link, "password", Campus.PASSWORD);
            assertThat(invited.browser("dee").page("/account").select("#mail").text())
                    .contains("dee@example.edu");
        }

        @Test
        void noRosterSendsAnotherPersonsLinkToItsInstructor() throws Exception {
            list("prof", "prof@example.edu");
            assertThat(invited.prof()
                            .attempt(list("eve", "Prof+eve@example.edu"))
                            .body())
                    .contains("someone else");

            String link = list("eve", "typo@example.edu");
            invited.prof().fill(link);
            String first = mail.to("typo@example.edu").getFirst().link();
            invited.prof().fill(list("eve", "eve@example.edu"));
            String second = mail.to("eve@example.edu").getFirst().link();
            assertThat(campus.anonymous.get(first).statusCode()).isEqualTo(404);
            campus.anonymous.fill(second, "password", Campus.PASSWORD);

            invited.prof().fill(list("eve", "other@example.edu"));
            forget("mailed-eve");
            assertThat(mail.to("eve@example.edu")).hasSize(3);

            invited.importRoster("login,name,email\nadmin,Listed,other+admin@example.edu\n", Map.of());
            forget(Campus.ADMIN);
            assertThat(mail.to("other@example.edu")).isEmpty();
            assertThat(mail.to("other+admin@example.edu")).isEmpty();
            invited.prof()
                    .fill(
                            invited.prof()
                                    .page(invited.path() + "/people?q=Listed")
                                    .selectFirst("tbody a")
                                    .attr("href"),
                            "name",
                            "Listed",
                            "role",
                            "student",
                            "dropped",
                            true);
        }

        @Test
        void aForgottenPasswordGoesToAConfirmedAddressAndChangesNothingUntilItIsUsed() throws Exception {
            Client cat = course.browser("cat");
            assertThat(cat.attempt("/account/address", "address", "cat@example.org", "current", "wrong")
                            .statusCode())
                    .isEqualTo(400);
            cat.fill("/account/address", "address", "cat@example.org", "current", Campus.PASSWORD);
            String confirm = mail.to("cat@example.org").getFirst().link();
            assertThat(course.browser("ann").attempt(confirm).statusCode()).isEqualTo(404);
            cat.fill(confirm);

            assertThat(forget("notices-cat")
                            .headers()
                            .allValues("Set-Cookie")
                            .getFirst()
                            .replaceAll(";.*", ""))
                    .isEqualTo(forget("nobody")
                            .headers()
                            .allValues("Set-Cookie")
                            .getFirst()
                            .replaceAll(";.*", ""));
            String link = mail.to("cat@example.org").getLast().link();
            assertThat(cat.get("/account").statusCode()).isEqualTo(200);
            campus.anonymous.fill(link, "password", Campus.PASSWORD);
            assertThat(cat.get("/account").statusCode()).isEqualTo(303);
            assertThat(IntStream.range(0, 6)
                            .parallel()
                            .map(_ -> forget("stranger").statusCode()))
                    .containsOnlyOnce(429);
        }

        @Test
        void nothingIsSentInTheClearWhenTlsIsAskedFor() throws Exception {
            Database database = campus.server.database();
            list("gil", "gil@example.edu");
            long gil = Long.parseLong(invited.person("gil"));
            mail.stopSending();
            try {
                database.write(sql -> {
                    new Outbox(sql, database.now()).add(Outbox.Kind.ADDRESS, gil, "gil@example.edu", null, null);
                    return gil;
                });
                new MailSender(database, LocalMail.settings(mail.port(), Smtp.Tls.STARTTLS, campus.anonymous.url()))
                        .run();
            } finally {
                mail.startSending();
            }
            assertThat(mail.to("gil@example.edu")).isEmpty();
            Client admin = campus.browser(Campus.ADMIN);
            assertThat(admin.page("/admin/mail").text()).contains("STARTTLS is required");
            admin.fill("/admin/mail/retry");
            assertThat(mail.to("gil@example.edu")).hasSize(1);
        }

        @Test
        void mailOutlastsAnOutageButARestoreHoldsItBack(@TempDir Path folder) throws Exception {
            Client admin = campus.browser(Campus.ADMIN);
            mail.stop();
            try {
                invited.prof().fill(list("fay", "fay@example.edu"));
                mail.deliver();
                assertThat(admin.page("/admin/mail").text()).contains("mailed-fay, invitation, to be tried again");
                assertThat(admin.attempt("/admin/mail/test", "address", "it@example.edu")
                                .body())
                        .contains("was not sent");
                Backup.save(folder.resolve("backup.zip"), campus.server.database()::backUp);
            } finally {
                mail.restart();
            }
            assertThat(mail.to("fay@example.edu")).isEmpty();
            campus.at("2027-02-01T09:01");
            await().until(() -> mail.to("fay@example.edu").size() == 1);
            admin.fill("/admin/mail/test", "address", "it@example.edu");
            assertThat(mail.to("it@example.edu")).hasSize(1);

            H2Engine other = new H2Engine(folder.resolve("data"));
            Restore.into(other, folder.resolve("backup.zip"));
            try (Database restored = Database.open(other, Clock.systemUTC())) {
                assertThat(restored.reads()
                                .fetchSingle(OUTBOX, OUTBOX.ADDRESS.eq("fay@example.edu"))
                                .getState())
                        .isEqualTo("FAILED");
            }
        }
    }
}
