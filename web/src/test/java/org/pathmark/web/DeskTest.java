package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.intake.Upload;
import tools.jackson.databind.JsonNode;

class DeskTest {
    /** It is right, but sleeps once for longer than the assignment's 2 seconds allow. */
    private static final Upload.InMemory SLOW = Pancakes.solution(
            "if (!slept) try { slept = true; Thread.sleep(2500); } catch (Exception e) {}" + Pancakes.GAPS
                    + "} static boolean slept; {",
            Pancakes.MISSING,
            Pancakes.MISSING);

    private final Campus campus = Campus.get();

    DeskTest() throws IOException {}

    @Test
    @Tag("drill")
    void aComplaintAboutATimeoutIsSettledWithHigherLimits() throws IOException {
        Course course = campus.courseOf("slow", "ana", "ta");
        long id = course.send("ana", "hw1", SLOW);
        String submission = "/submissions/" + id;
        course.browser("ana").fill(submission + "/regrade-requests", "body", "It <b>works</b> at home");
        assertThat(course.browser("ana")
                        .attempt(submission + "/regrade-requests", "body", "Again")
                        .statusCode())
                .isEqualTo(409);
        Document desk = course.browser("ta").page(course.path() + "/desk");
        assertThat(desk.select("#requests").text()).contains("It <b>works</b> at home");
        assertThat(desk.select("#by-case").text()).contains("1 timeout");

        JsonNode before = course.api("ana").finishedReport(id);
        String all = course.stage(submission, "seconds", 10);
        String one = course.stage(submission, "case", before.at("/cases/0/id").asString());
        assertThat(course.api("ana").finishedReport(id)).as("while staged").isEqualTo(before);
        assertThat(course.browser("ta")
                        .page(all.substring(4))
                        .select("#moves, #cases")
                        .text())
                .contains("ana Pancakes hw1 0 / 100 40 / 100", "timeout 0 passed");
        course.api("ta").fill(all + "/apply");
        assertThat(course.api("ta").attempt(all + "/apply").statusCode()).isEqualTo(409);
        assertThat(course.api("ta").attempt(one + "/apply").body()).contains("has nothing to apply");
        assertThat(course.grades())
                .as("after a rerun that was built on the old run")
                .containsEntry("ana", "40,");

        String later = course.stage(submission);
        course.api("ta").fill(later + "/apply");
        assertThat(course.api("ta").attempt(all + "/undo").body()).contains("Undo that first");
        assertThat(course.browser("ta")
                        .page(submission + "/runs/0")
                        .select("#score")
                        .text())
                .as("the first run")
                .startsWith("0 /");

        course.browser("ta").fill(submission + "/comments", "body", "Why sleep?", "file", "Solution.java", "line", 5);
        course.browser("ta")
                .fill(
                        submission + "/comments",
                        "body",
                        "Rerun with more time",
                        "answer",
                        course.browser("ta")
                                .page(submission)
                                .selectFirst("[name=answer]")
                                .val());
        assertThat(course.browser("ana").page(submission).select("#remarks").text())
                .contains("Solution.java:5 Why sleep?", "answer", "Rerun with more time");
        assertThat(course.browser("ta")
                        .page(course.path() + "/desk")
                        .select("#requests")
                        .text())
                .contains("None is waiting");
    }

    @Test
    @Tag("drill")
    void aRerunThatAnotherHasOvertakenIsNeverShownAsApplied() throws IOException {
        Course course = campus.courseOf("overtaken", "ana", "ta");
        String submission = "/submissions/" + course.send("ana", "hw1", SLOW);
        String first = course.stage(submission, "seconds", 10);
        String second = course.stage(submission, "seconds", 9);
        course.api("ta").fill(second + "/apply");
        assertThat(course.api("ta").attempt(first + "/apply").statusCode()).isEqualTo(409);
        course.api("ta").fill(second + "/undo");
        assertThat(course.grades()).containsEntry("ana", "0,");
        assertThat(course.api("ta").finished(first).get("status").asString()).isEqualTo("staged");
        course.api("ta").fill(first + "/apply");
        assertThat(course.grades()).containsEntry("ana", "40,");
    }

    @Test
    void oneCaseIsRerunForEveryUploadThatFailsItAndARerunCanBeCancelled() throws IOException {
        Course course = campus.courseOf("class", "ana", "ben", "cyd", "ta");
        long first = course.send(
                "ana", "hw1", Pancakes.solution("return 2 * pile.sizes().size();", Pancakes.MISSING, Pancakes.MISSING));
        long second = course.send("ana", "hw1", Pancakes.scoring(35));
        course.send("ben", "hw1", Pancakes.scoring(40));
        String failed =
                course.api("ta").finishedReport(second).at("/cases/0/id").asString();
        Function<String, List<String>> names =
                query -> course.browser("ta").page(query).select("tbody th").eachText();
        assertThat(names.apply(course.assignment("hw1") + "/grades?failed=" + failed))
                .containsExactly("ana");
        assertThat(names.apply(course.assignment("hw1") + "/grades?show=not+started"))
                .containsExactly("cyd");
        assertThat(names.apply(course.path() + "/gradebook?sort=-hw1")).containsExactly("ben", "ana", "cyd");
        Function<String, List<String>> downloaded = query -> course.browser("ta")
                .get(course.browser("ta")
                        .page(query)
                        .selectFirst("a:contains(Download CSV)")
                        .attr("href"))
                .body()
                .lines()
                .skip(1)
                .map(row -> row.split(",", -1)[1])
                .toList();
        assertThat(List.of(
                        course.path() + "/gradebook?sort=-hw1",
                        course.path() + "/gradebook?q=B%C3%89N",
                        course.assignment("hw1") + "/grades?sort=-_grade",
                        course.assignment("hw1") + "/grades?failed=" + failed))
                .allSatisfy(query -> assertThat(downloaded.apply(query)).isEqualTo(names.apply(query)));
        assertThat(names.apply(course.path() + "/gradebook?q=B%C3%89N")).containsExactly("ben");
        assertThat(course.browser("ta")
                        .page("/submissions/" + second + "/since/" + first)
                        .text())
                .contains("-return 2 * pile.sizes().size();", "not-implemented 0 passed");

        String rerun = course.stage(course.assignment("hw1"), "case", failed);
        assertThat(course.api("ta").finished(rerun).get("runs").asInt()).isEqualTo(2);
        assertThat(Client.json(course.api("ta").fill(rerun + "/discard").body())
                        .get("status")
                        .asString())
                .isEqualTo("discarded");
        assertThat(course.api("ta").attempt(rerun + "/apply").statusCode()).isEqualTo(409);

        course.awaited("cyd", course.offer("cyd", "hw1", SLOW));
        String regrade =
                Client.location(course.api("ta").fill("/api" + course.assignment("hw1") + "/reruns", "seconds", 10));
        assertThat(Client.location(course.api("ta").fill("/api" + course.assignment("hw1") + "/reruns", "seconds", 10)))
                .as("asked for twice")
                .isEqualTo(regrade);
        JsonNode cancelled =
                Client.json(course.api("ta").fill(regrade + "/cancel").body());
        assertThat(cancelled.get("status").asString()).isEqualTo("staged");
        assertThat(cancelled.get("finished").asInt()).isLessThan(4);
        course.api("ta").fill(regrade + "/apply");
        assertThat(course.grades()).isEqualTo(Map.of("ana", "35,", "ben", "40,", "cyd", "0,"));
    }
}
