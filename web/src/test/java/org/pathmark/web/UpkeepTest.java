package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.ACCOUNT;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.pathmark.db.Database;

/** Mistakes in a course can be put right, and found again afterwards. */
class UpkeepTest {
    private final Campus campus = Campus.get();

    UpkeepTest() throws IOException {}

    private static List<String> log(Course course, String query) {
        return course.prof()
                .page(course.path() + "/log?" + query)
                .select(".log .case > div > div")
                .eachText();
    }

    @Test
    void anAdministratorReplacesTheWrongInstructor() {
        Course wrong = campus.newCourse("mistaken", 0);
        wrong.importRoster("login\nmistaken-ana", Map.of());
        String invitation = wrong.prof()
                .fill(wrong.path() + "/invitations")
                .body()
                .replaceAll("(?s).*/welcome", "/welcome")
                .strip();
        Client admin = campus.browser(Campus.ADMIN);
        String page = "/admin/courses/mistaken";
        String remove = admin.page(page).selectFirst("form[action$=remove]").attr("action");
        assertThat(admin.attempt(remove).body()).contains("Add the right one first");
        assertThat(admin.attempt(page + "/instructors", "login", "mistaken-ana").body())
                .contains("is a student of this course");

        String typo = campus.secret(admin.fill(page + "/instructors", "login", "mistaken-typo"));
        admin.fill(admin.page(page).selectFirst("form:contains(mistaken-typo)").attr("action"));
        assertThat(campus.anonymous.get(typo).statusCode()).isEqualTo(404);

        campus.anonymous.fill(
                campus.secret(admin.fill(page + "/instructors", "login", "mistaken-right", "name", "Right One")),
                "password",
                Campus.PASSWORD);
        admin.fill(remove);
        admin.fill(remove);
        assertThat(admin.page(page).select("#instructors .name").eachText())
                .containsExactly("Right One mistaken-right");
        assertThat(wrong.prof().get(wrong.path()).statusCode()).isEqualTo(404);
        assertThat(campus.anonymous.get(invitation).body()).contains("no longer has the role");
        assertThat(log(new Course(campus, "mistaken", "mistaken-right"), "q=Placeholder+Admin"))
                .startsWith("Enrolment. dropped: no → yes", "Enrolled. role: instructor; name: Right One");
        assertThat(admin.page("/admin").text()).containsOnlyOnce("mistaken-prof No longer an instructor of mistaken");
    }

    @Test
    void anArchivedCourseIsReadButTakesNothingFromStudents() throws IOException {
        Course course = campus.courseOf("past", "ana");
        course.rules("hw1", "due", "2027-02-03T09:00");
        course.markByHand("hw1", "", "report.pdf");
        String report = "/submissions/" + course.send("ana", "hw1", Pancakes.scoring(0));
        course.prof().fill(course.path() + "/settings/join-code");
        String code =
                campus.secret(course.prof().get(course.path() + "/settings")).replace("/join/", "");
        course.prof().fill(course.path() + "/settings/archive", "archived", true);

        Client ana = course.browser("ana");
        assertThat(ana.page("/").select("#archived a").eachAttr("href")).containsExactly(course.path());
        assertThat(ana.page("/").text()).doesNotContain("Pancakes");
        assertThat(ana.page(report).text()).contains("This course is archived");
        assertThat(ana.page(course.assignment("hw1")).select("[type=file]")).isEmpty();
        assertThat(List.of(
                        course.offer("ana", "hw1", Pancakes.scoring(0)),
                        ana.attempt(report + "/regrade-requests", "body", "Placeholder"),
                        campus.anonymous.attempt(
                                "/join",
                                "code",
                                code,
                                "login",
                                "past-new",
                                "name",
                                "New",
                                "password",
                                Campus.PASSWORD)))
                .allSatisfy(refused -> assertThat(refused.statusCode() + refused.body())
                        .startsWith("403")
                        .contains("archived"));
        assertThat(course.grades()).containsEntry("ana", "0,");

        campus.browser(Campus.ADMIN).fill("/admin/courses/past/archive", "archived", false);
        assertThat(ana.page("/").text()).contains("Pancakes hw1");
        ana.fill(report + "/regrade-requests", "body", "Placeholder");
        assertThat(log(course, "q=archive"))
                .containsExactly("Brought the course back from the archive", "Archived the course");
    }

    @Test
    void aRemovedAssignmentCountsForNothingAndComesBackWhole() throws IOException {
        Course course = campus.courseOf("oops", "ana", "bo", "ta");
        for (String assignment : List.of("hw1", "hw2")) {
            course.rules(assignment, "due", "2027-02-02T09:00", "close", "2027-02-06T09:00", "penalty", 25);
        }
        campus.at("2027-02-03T10:00");
        String report = "/submissions/" + course.send("ana", "hw1", Pancakes.scoring(40));
        course.send("ana", "hw2", Pancakes.scoring(40));
        course.browser("ana").fill(report + "/regrade-requests", "body", "A placeholder request");
        course.browser("ta").fill(report + "/comments", "body", "A placeholder comment");
        String rerun = course.stage(report);
        assertThat(course.grades()).containsEntry("ana", "40,20");

        String hw1 = course.assignment("hw1");
        HttpResponse<String> asked = course.prof().attempt(hw1 + "/remove");
        Document question = Jsoup.parse(asked.body());
        assertThat(question.text())
                .contains("the work of 1 student: ana (oops-ana).", "ana Pancakes hw2 20 / 100 40 / 100");
        assertThat(course.grades()).containsEntry("ana", "40,20");
        course.prof().fill(hw1 + "/remove");
        course.prof().fill(hw1 + "/remove");

        assertThat(course.grades()).containsEntry("ana", "40");
        for (String path : List.of(hw1, report, "/api" + report, report + "/source")) {
            assertThat((path.startsWith("/api") ? course.api("ana") : course.browser("ana"))
                            .get(path)
                            .statusCode())
                    .as(path)
                    .isEqualTo(404);
        }
        assertThat(course.offer("ana", "hw1", Pancakes.scoring(0)).statusCode()).isEqualTo(404);
        assertThat(course.api("ta").get(rerun).statusCode()).isEqualTo(404);
        assertThat(List.of(
                        course.browser("ana").page("/").html(),
                        course.browser("ana").page(course.path()).html(),
                        course.api("ana")
                                .get("/api" + course.path() + "/assignments")
                                .body(),
                        course.browser("ta").page(course.path() + "/gradebook").html(),
                        course.browser("ta").page(course.path() + "/desk").html()))
                .allSatisfy(page ->
                        assertThat(page).contains("hw2").doesNotContain("hw1", "A placeholder request", report + "\""));

        String again = Client.location(
                course.prof().upload(course.path() + "/publish/maze", Map.of("id", "hw1", "title", "Again")));
        assertThat(course.prof().settled(again).text()).contains("belongs to a removed assignment");
        assertThat(course.prof()
                        .page(course.path())
                        .select("#validations .case")
                        .text())
                .isEqualTo("Again (hw1) template-prof, Wed 3 Feb 2027, 10:00 EST failed");
        assertThat(course.prof()
                        .page(course.path() + "/publish")
                        .select("#validations a")
                        .eachAttr("href"))
                .containsExactly(again);
        assertThat(course.browser("ta").page(course.path()).select("#validations, #removed"))
                .isEmpty();

        campus.at("2027-02-07T09:00");
        String restore =
                course.prof().page(course.path()).selectFirst("#removed form").attr("action");
        assertThat(course.prof().attempt(restore).body())
                .contains("would see the hidden cases of Pancakes hw1", "closing time has passed");
        course.prof().fill(restore);
        assertThat(course.grades()).containsEntry("ana", "40,20");
        assertThat(course.browser("ta").page(course.path() + "/desk").text()).contains("A placeholder request");
        assertThat(log(course, "q=removed"))
                .containsExactly("Removed hw1. grade: 20 / 100 → 40 / 100", "Removed the assignment");
    }

    @Test
    void theLogIsSearchedByNameAssignmentAndTextAndPagedToItsEnd() throws IOException {
        Course course = campus.courseOf("audited", "ta");
        course.importRoster("login,name\naudited-1,Zoë Quill\naudited-2,Bo Reed", Map.of());
        course.prof().fill(course.assignment("hw2") + "/students/" + course.person("1") + "/extension", "attempts", 2);
        course.rules("hw1", "due", "2027-03-01T09:00", "penalty", 12.5);
        Database database = campus.server.database();
        long bo = Long.parseLong(course.person("2"));
        database.edit(
                "audited",
                database.reads()
                        .fetchSingle(ACCOUNT, ACCOUNT.LOGIN.eq("template-prof"))
                        .getId(),
                edit -> IntStream.range(0, 200).forEach(at -> edit.log("hw1", bo, "Mark on report, out of 15: " + at)));

        assertThat(log(course, "q=quill+zoe"))
                .containsExactly("Extension. extra attempts: 2", "Enrolled. role: student; name: Zoë Quill");
        assertThat(log(course, "q=audited-1&assignment=hw2")).containsExactly("Extension. extra attempts: 2");
        assertThat(log(course, "q=Zoe+EXTENSION")).hasSize(1);
        assertThat(log(course, "q=%25")).isEmpty();
        assertThat(log(course, "brief=on&assignment=hw1").getFirst())
                .isEqualTo("Rules. due time: 2027-03-01 09:00 -05:00; percent lost for each day late: 10 → 12.5");

        String search = course.path() + "/log?q=reed+mark";
        Document second = course.prof()
                .page(course.prof().page(search).selectFirst("[rel=next]").attr("href"));
        assertThat(second.select(".log .case").eachText())
                .hasSize(100)
                .last()
                .asString()
                .endsWith("15: 0");
        assertThat(second.select("[rel=next]")).isEmpty();
    }
}
