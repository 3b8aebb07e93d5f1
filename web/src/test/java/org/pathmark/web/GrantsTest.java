package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Verdict;
import tools.jackson.databind.JsonNode;

/** A rerun changes a result only by what staff grant, and a grant lasts. */
@Tag("drill")
class GrantsTest {
    private static final String LITTLE_HEAP = "Runtime.getRuntime().maxMemory() < 600 << 20";

    private final Campus campus = Campus.get();

    GrantsTest() throws IOException {}

    private static JsonNode applied(Course course, long id, String of, Object... fields) {
        course.api("ta").fill(course.stage(of, fields) + "/apply");
        return course.api("ta").finishedReport(id);
    }

    @Test
    void withNoGrantASlowSolutionKeepsItsVerdicts() throws IOException {
        Course course = campus.courseOf("nogrant", "ana", "ta");
        long id = course.send("ana", "hw1", CountedSearch.doing("Thread.sleep(310);"));
        JsonNode first = course.api("ta").finishedReport(id);
        assertThat(first.findValuesAsString("verdict")).contains("passed", "timeout", "skipped");

        JsonNode again = applied(course, id, "/submissions/" + id);

        assertThat(again.findValuesAsString("verdict")).isEqualTo(first.findValuesAsString("verdict"));
        assertThat(again.get("score")).isEqualTo(first.get("score"));
    }

    @Test
    void withNoGrantTheClockDecidesNoCaseAnew() {
        Report first = Report.graded("1", results(Verdict.TIMEOUT, Verdict.SKIPPED, Verdict.PASSED, Verdict.CRASHED));

        Report again = first.repeatedBy(results(Verdict.PASSED, Verdict.PASSED, Verdict.TIMEOUT, Verdict.PASSED));

        assertThat(again.cases())
                .extracting(CaseResult::verdict)
                .containsExactly(Verdict.TIMEOUT, Verdict.SKIPPED, Verdict.PASSED, Verdict.PASSED);
    }

    private static List<CaseResult> results(Verdict... verdicts) {
        return IntStream.range(0, verdicts.length)
                .mapToObj(at -> new CaseResult(
                        "aStar/" + at,
                        verdicts[at],
                        0,
                        1,
                        "",
                        false,
                        null,
                        List.of(),
                        "",
                        "",
                        List.of(),
                        List.of(),
                        Map.of()))
                .toList();
    }

    @Test
    void aGrantShowsOnTheReportSurvivesARegradeAndCannotBeLowered() throws IOException {
        Course course = campus.courseOf("grant", "ana", "ta");
        long id = course.send("ana", "hw1", CountedSearch.doing("if (" + LITTLE_HEAP + ") throw new Error();"));
        String upload = "/submissions/" + id;
        assertThat(refusal(course, upload, "seconds", 1)).contains("This upload already has 2 seconds for each method");
        assertThat(refusal(course, course.assignment("hw1"), "megabytes", 256))
                .contains("This assignment already has 512 MiB of heap");

        applied(course, id, upload, "seconds", 9, "megabytes", 700);
        JsonNode regraded = applied(course, id, course.assignment("hw1"));

        assertThat(regraded.get("score").asDouble()).isEqualTo(35);
        assertThat(regraded.get("grant").toString()).isEqualTo("{\"seconds\":9,\"megabytes\":700}");
        String sentence = "Staff have granted this upload 9 seconds for each method or test class and 700 MiB of heap.";
        assertThat(course.browser("ana").page(upload).select("#grant").text()).isEqualTo(sentence);
        assertThat(course.api("ana").get("/api" + upload + "/report.txt").body())
                .contains(sentence);
        assertThat(refusal(course, upload, "seconds", 8)).contains("already has 9 seconds");
    }

    private static String refusal(Course course, String of, Object... fields) {
        HttpResponse<String> response = course.api("ta").attempt("/api" + of + "/reruns", fields);
        assertThat(response.statusCode()).isEqualTo(400);
        return response.body();
    }

    @Test
    void aRerunOfHiddenCasesReplaysThoseBeforeThemAndItsGrantIsNotShownToTheStudent() throws IOException {
        Course course = campus.courseOf("quietgrant", "ana", "ta");
        int visible = CountedSearch.visibleCalls(course, "ana", "hw1");
        long id = course.send(
                "ana",
                "hw1",
                CountedSearch.doing("if (calls > " + visible + " && " + LITTLE_HEAP + ") throw new Error();"));
        String upload = "/submissions/" + id;
        JsonNode own = course.api("ana").finishedReport(id);
        JsonNode first = course.api("ta").finishedReport(id);
        assertThat(first.get("score")).isEqualTo(own.get("score"));

        assertThat(applied(course, id, upload).get("score")).isEqualTo(first.get("score"));
        JsonNode granted = applied(course, id, upload, "megabytes", 700);

        assertThat(granted.get("score").asDouble()).isEqualTo(35);
        assertThat(granted.at("/grant/megabytes").asInt()).isEqualTo(700);
        assertThat(course.api("ana").finishedReport(id)).isEqualTo(own);
    }
}
