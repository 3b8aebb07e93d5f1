package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.REMARK;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.concurrent.CompletableFuture;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.assertj.core.api.SoftAssertions;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;

/** Comments, the desk, Insights, "Due next" and students' own groups. */
class DailyWorkTest {
    private static final Upload.InMemory REJECTED = Samples.text("hw.pdf", "%PDF");

    private final Campus campus = Campus.get();

    DailyWorkTest() throws IOException {}

    private static String log(Course course) {
        return course.prof().page(course.path() + "/log").text();
    }

    private static Document desk(Course course) {
        return course.prof().page(course.path() + "/desk");
    }

    @Test
    void aCommentIsAtItsLineOfOneFileAndOnlyItsAuthorOrAnInstructorChangesIt() throws IOException {
        Course course = campus.courseOf("remarks", "ana", "ta");
        course.markByHand("hw1", "report=15", "");
        long id = course.send(
                "ana",
                "hw1",
                Upload.zipOf(
                        "two.zip",
                        List.of(
                                Bundle.file("a/Node.java", "package a;\nclass Node {\n}"),
                                Bundle.file("b/Node.java", "package b;\nclass Node {\n}"),
                                Bundle.file("b/Only.java", "package b;\nclass Only {}"))));
        String upload = "/submissions/" + id;
        Client ta = course.browser("ta");
        Client ana = course.browser("ana");
        ta.fill(upload + "/comments", "body", "Why <b>two</b>?", "file", "b/Node.java", "line", 2);
        for (String released : List.of("Node.java", "Only.java")) {
            course.prof().fill(upload + "/comments", "body", released, "file", released, "line", 1);
            campus.server
                    .database()
                    .write(sql -> sql.update(REMARK)
                            .set(REMARK.PLACE, released + ":1")
                            .where(REMARK.SUBMISSION_ID.eq(id), REMARK.BODY.eq(released))
                            .execute());
        }
        Document source = ta.page(upload + "/source");
        assertThat(source.select(".source").stream()
                        .map(file -> file.select(".written").text()))
                .containsExactly("", "Why <b>two</b>?", "Only.java");
        assertThat(source.select(".commented .gutter > :last-child").eachText()).containsExactly("2", "1");
        assertThat(source.select("#unplaced .written").text()).isEqualTo("Node.java");

        assertThat(source.select(".case form")).hasSize(1);
        Element form = source.selectFirst(".case form");
        assertThat(ana.press(form, "body", "Perfect").statusCode()).isEqualTo(403);
        assertThat(course.prof().press(form, "body", "Why both?").statusCode()).isEqualTo(303);
        assertThat(ta.press(form, "body", "Stale").statusCode()).isEqualTo(409);
        assertThat(ta.press(form, "remove", true).statusCode()).isEqualTo(409);
        assertThat(ana.page(upload).select("#remarks").text())
                .contains("b/Node.java:2 Why both? Edited by template-prof");
        ta.press(ta.page(upload).selectFirst(".case form"), "remove", true);
        assertThat(ana.page(upload).text()).doesNotContain("Why both?");
        assertThat(log(course))
                .contains("Why <b>two</b>? → Why both?", "Removed the comment by ta on upload " + id + ": Why both?");

        ana.fill(upload + "/regrade-requests", "body", "My report");
        Element request = ana.page(upload).selectFirst(".case form");
        ta.fill(
                upload + "/comments",
                "body",
                "No",
                "answer",
                ta.page(upload).selectFirst("[name=answer]").val());
        assertThat(ana.press(request, "body", "Something else").statusCode()).isEqualTo(403);
        assertThat(desk(course).select("#requests .case")).isEmpty();
        ta.press(ta.page(upload).selectFirst(".case form"), "remove", true);
        assertThat(desk(course).select("#requests a").eachAttr("href"))
                .contains(upload, course.assignment("hw1") + "/marking/report/" + course.person("ana"));
        ana.press(request, "remove", true);
        assertThat(desk(course).select("#requests .case")).isEmpty();
    }

    @Test
    void theDeskClearsRejectionsAndTellsRerunsAndNamesakesApart() throws IOException {
        Course course = campus.courseOf("clears", "ana", "ben", "cyd", "ta");
        course.importRoster("login,name\nclears-ana,Sam Lee\nclears-ben,Sam Lée\nclears-cyd,cyd\n", Map.of());
        course.rules("hw1", "due", "2027-02-10T23:59", "close", "2027-02-20T23:59");
        long first = course.send("ana", "hw1", Pancakes.scoring(0));
        course.send("ta", "hw1", REJECTED);
        assertThat(course.api("ta")
                        .finished(course.stage(course.assignment("hw1")))
                        .get("runs")
                        .asInt())
                .isEqualTo(1);
        assertThat(desk(course).select("#reruns").text())
                .containsPattern(
                        "Rerun \\d+: Regrade of 1 upload for Sam Lee clears-ana .* by ta, Mon 1 Feb 2027, 09:00");

        campus.at("2027-02-11T09:00");
        Stream.of("ana", "ben", "cyd").forEach(name -> course.send(name, "hw1", REJECTED));
        String[] names = {"Sam Lee clears-ana", "Sam Lée clears-ben", "cyd"};
        for (String page : List.of(course.path() + "/gradebook", course.assignment("hw1") + "/grades")) {
            assertThat(course.prof().page(page).select("tbody th").eachText()).containsExactlyInAnyOrder(names);
        }
        assertThat(desk(course).select("#mishaps .person").eachText()).containsExactlyInAnyOrder(names);
        assertThat(course.prof()
                        .attempt(
                                course.student("hw1", "ben") + "/override",
                                "ruling",
                                "set",
                                "score",
                                5,
                                "reason",
                                "Seen")
                        .body())
                .contains("<small>clears-ben</small>");
        course.prof().fill(course.student("hw1", "ben") + "/override", "ruling", "set", "score", 5, "reason", "Seen");
        long mended = course.send("ana", "hw1", Pancakes.scoring(40));
        assertThat(desk(course).select("#mishaps .person").eachText()).containsExactly("cyd");
        Element dismissal = desk(course).selectFirst("#mishaps form");
        assertThat(Stream.of(1, 2)
                        .map(_ -> course.browser("ta").press(dismissal).statusCode()))
                .containsOnly(303);
        assertThat(desk(course).select("#mishaps")).isEmpty();
        assertThat(log(course)).containsOnlyOnce("Dismissed upload");

        Element changed = course.browser("ana").page(course.assignment("hw1")).selectFirst("#history .aside");
        assertThat(changed.attr("href")).isEqualTo("/submissions/" + mended + "/since/" + first);
        assertThat(changed.text()).isEqualTo("what changed: +40");
        assertThat(course.browser("ana")
                        .page(changed.attr("href"))
                        .selectFirst(".language-diff")
                        .wholeText())
                .contains("\n-throw new", "\n+int gaps")
                .doesNotContainPattern("(?m)^\\+.*\n-");
    }

    @Test
    void insightsLeaveOutTheExcusedAndCountOnlyWholeGradesAndLikeScores() throws IOException {
        Course course = campus.courseOf("counts", "ana", "ben", "cyd");
        course.send("ana", "hw1", Pancakes.scoring(40));
        course.send("ben", "hw1", Pancakes.solution("return 0;", Pancakes.MISSING, Pancakes.MISSING));
        course.prof().fill(course.student("hw1", "ben") + "/override", "ruling", "excuse", "reason", "Ill");
        Supplier<Document> page = () -> course.prof().page(course.assignment("hw1") + "/insights");
        SoftAssertions softly = new SoftAssertions();
        softly.assertThat(page.get().select(".tiles").text())
                .contains("1 of 2 students graded, 1 excused", "40 median grade");
        softly.assertThat(page.get().select("#rates a").eachText())
                .isNotEmpty()
                .noneMatch(id -> id.startsWith("heuristic"));
        softly.assertThat(course.prof()
                        .page(page.get().selectFirst("#rates a").attr("href"))
                        .select("tbody th")
                        .eachText())
                .containsExactly("ana");

        course.markByHand("hw1", "report=20", "");
        softly.assertThat(page.get().select(".tiles").text())
                .contains(
                        "0 of 2 students graded", "1 still to mark", "None median grade", "40 median automatic score");
        campus.api(course.instructor())
                .fill("/api" + course.student("hw1", "ana") + "/marks", "item", "report", "score", 20);
        softly.assertThat(page.get().select(".tiles").text()).contains("1 of 2 students graded", "60 median grade");
        softly.assertThat(page.get().select("li").eachText()).contains("From 60 to 72: 1");

        campus.server
                .database()
                .write(sql -> sql.executeInsert(sql.fetchSingle(
                                        EDITION, EDITION.COURSE_ID.eq("counts"), EDITION.ASSIGNMENT_ID.eq("hw1"))
                                .copy()
                                .with(EDITION.COURSE_ID, "counts")
                                .with(EDITION.ASSIGNMENT_ID, "hw1")
                                .with(EDITION.NUMBER, 2))
                        + sql.update(ASSIGNMENT)
                                .set(ASSIGNMENT.EDITION, 2)
                                .where(ASSIGNMENT.COURSE_ID.eq("counts"), ASSIGNMENT.ID.eq("hw1"))
                                .execute());
        Stream.of(REJECTED, REJECTED, Pancakes.scoring(35)).forEach(file -> course.send("ana", "hw1", file));
        softly.assertThat(page.get().select(".tiles").text()).contains("0 stuck");
        softly.assertAll();
    }

    @Test
    void dueNextLeavesOutWorkWithFullMarksAndAllItsFiles() throws IOException {
        Course course = campus.courseOf("next-due", "ana");
        course.rules("hw1", "due", "2027-02-10T23:59");
        course.rules("hw2", "due", "2027-02-17T23:59");
        Supplier<List<String>> due =
                () -> course.browser("ana").page("/").select("#due a").eachText();
        assertThat(due.get()).containsExactly("Pancakes hw1", "Pancakes hw2");
        course.send("ana", "hw1", Pancakes.scoring(100));
        course.markByHand("hw1", "report=15", "");
        assertThat(due.get()).containsExactly("Pancakes hw2");
        course.markByHand("hw1", "report=15", "report.pdf");
        assertThat(due.get()).containsExactly("Pancakes hw1", "Pancakes hw2");
    }

    /** The group pages of one assignment, as students work them. */
    record Forming(Course course, String assignment) {
        String path() {
            return course.assignment(assignment) + "/group";
        }

        Document page(String name) {
            return course.browser(name).page(path());
        }

        HttpResponse<String> step(String name, String step) {
            return course.browser(name).attempt(path(), "step", step);
        }

        String code(String name) {
            step(name, "code");
            return page(name).selectFirst("#code").text();
        }

        HttpResponse<String> ask(String name, String code) {
            return course.browser(name).attempt(path(), "step", "ask", "code", code);
        }

        Element request(String host, String joiner) {
            return page(host).selectFirst(".request:contains(" + course.id() + "-" + joiner + ")");
        }

        HttpResponse<String> accept(String host, String joiner) {
            return course.browser(host).press(request(host, joiner), "step", "accept");
        }

        List<String> members(String name) {
            return page(name).select("#members .person").eachText();
        }
    }

    @Test
    void aGroupNeedsEveryonesConsentKeepsToItsSizeAndYieldsOnlyToAnInstructor() throws IOException {
        Course course = campus.courseOf("own", "ana", "ben", "cyd", "dee");
        Forming hw1 = new Forming(course, "hw1");
        assertThat(hw1.step("ana", "code").body()).contains("do not form their own groups");
        Client api = campus.api(course.instructor());
        api.fill("/api" + course.assignment("hw1") + "/rules", "groupSize", 3);
        api.fill("/api" + course.assignment("hw1") + "/rules", "attempts", 5);
        assertThat(Client.json(api.get("/api" + course.path() + "/assignments").body())
                        .findValuesAsString("groupSize"))
                .containsExactly("3", "1");
        String groups = course.assignment("hw1") + "/groups";
        Element stale = course.prof().page(groups).selectFirst("main form");

        String upload = "/submissions/" + course.send("ana", "hw1", Pancakes.scoring(40));
        String code = hw1.code("ana");
        assertThat(hw1.ask("ben", "own-ana").statusCode()).isEqualTo(400);
        assertThat(course.browser("ben")
                        .attempt(hw1.path() + "/preview", "code", " " + code.toUpperCase(Locale.ROOT))
                        .body())
                .contains("together have used 1", "you cannot leave");
        Stream.of("ben", "cyd", "dee").forEach(name -> hw1.ask(name, code));
        assertThat(course.browser("ben")
                        .press(hw1.request("ana", "ben"), "step", "accept")
                        .statusCode())
                .isEqualTo(409);
        assertThat(course.browser("ben").get(upload + "/source").statusCode()).isEqualTo(404);
        hw1.accept("ana", "ben");
        assertThat(course.browser("ben").get(upload + "/source").statusCode()).isEqualTo(200);
        assertThat(hw1.step("ben", "leave").body()).contains("has sent work");

        String board = course.assignment("hw1") + "/leaderboard";
        course.browser("ben").fill(board, "nickname", "Owl");
        assertThat(course.browser("cyd").page(board).select("tbody td:eq(1)").eachText())
                .containsExactly("Owl");
        assertThat(course.browser("cyd").page(board).select("h2").eachText())
                .containsExactly("Strongest admissible heuristic");

        hw1.accept("ana", "cyd");
        hw1.accept("ben", "dee");
        assertThat(hw1.members("ana")).containsExactly("ana", "ben");
        List<CompletableFuture<Integer>> race = Map.of(
                        course.browser("ben"),
                        hw1.request("ben", "cyd"),
                        course.browser("ana"),
                        hw1.request("ana", "dee"))
                .entrySet()
                .stream()
                .map(last -> CompletableFuture.supplyAsync(
                        () -> last.getKey()
                                .press(last.getValue(), "step", "accept")
                                .statusCode(),
                        Thread::startVirtualThread))
                .toList();
        assertThat(race.stream().map(CompletableFuture::join)).containsExactlyInAnyOrder(303, 409);
        assertThat(hw1.members("ana")).hasSize(3);
        assertThat(log(course)).contains("Joined the group own-ana, own-ben", "grade: none → 40");

        assertThat(course.prof().press(stale, "groups", "own-cyd own-dee").body())
                .contains("Someone has changed the groups");
        course.prof().press(course.prof().page(groups).selectFirst("main form"));
        assertThat(course.prof().page(groups).select("#groups .tag").text()).isEqualTo("formed by students");
        assertThat(course.prof().attempt(groups, "groups", "own-cyd own-dee").body())
                .contains("ends a group that students formed");
        course.prof().fill(groups, "groups", "own-cyd own-dee");
        assertThat(hw1.ask("ben", code).body()).contains("set to work alone");
        assertThat(hw1.step("cyd", "leave").body()).contains("An instructor made your group");
    }

    @Test
    void joiningGainsNoAttemptsTimeOrMark() throws IOException {
        Course course = campus.courseOf("gains", "ana", "ben", "cyd", "dee");
        Forming hw1 = new Forming(course, "hw1");
        course.rules("hw1", "groupSize", 2, "attempts", 1, "due", "2027-02-10T23:59", "close", "2027-02-20T23:59");
        String code = hw1.code("ana");
        hw1.ask("ben", code);
        hw1.accept("ana", "ben");
        assertThat(hw1.ask("cyd", code).body()).contains("is full");
        hw1.step("ben", "leave");
        assertThat(hw1.members("ana")).isEmpty();

        Stream.of("ben", "cyd", "dee").forEach(name -> hw1.ask(name, code));
        Stream.of("ana", "ben").forEach(name -> course.send(name, "hw1", Pancakes.scoring(0)));
        assertThat(hw1.accept("ana", "ben").body()).contains("used 2 attempts, and a group has 1");
        course.prof().fill(course.student("hw1", "cyd") + "/extension", "due", "2027-02-15T23:59");
        assertThat(hw1.accept("ana", "cyd").body())
                .contains("Only an instructor")
                .doesNotContain("extension");
        assertThat(hw1.page("cyd").text()).contains("You have an extension");

        campus.at("2027-02-11T00:00");
        assertThat(hw1.accept("ana", "dee").body()).contains("due time has passed");
        campus.at("2027-02-10T23:59");
        course.markByHand("hw1", "report=15", "");
        campus.api(course.instructor())
                .fill("/api" + course.student("hw1", "ana") + "/marks", "item", "report", "score", 15);
        assertThat(hw1.accept("ana", "dee").body()).contains("begun to grade");
        assertThat(hw1.members("ana")).isEmpty();
    }
}
