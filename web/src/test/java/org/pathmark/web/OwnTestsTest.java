package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;

/** An assignment of named classes and an instructor's own tests, through the pages. */
@Tag("drill")
class OwnTestsTest {
    private static final String TALLY = """
            public class Tally {
                public static int weighted(int[] counts) {
                    int sum = 0;
                    for (int at = 0; at < counts.length; at++) {
                        sum += Math.abs(counts[at]) * (at + 1) - Math.min(0, counts[at]) / 2;
                    }
                    return sum;
                }
            }
            """;

    private final Campus campus = Campus.get();

    OwnTestsTest() throws IOException {}

    static Upload.InMemory project() {
        return Upload.zipOf(
                "tally.zip",
                List.of(
                        Bundle.file(
                                "assignment.properties",
                                "id=tally\ntitle=Tally\nclasses=Tally,Label\ngiven=Unit\npoints.LabelTest=10"),
                        Bundle.file("handout.md", "`Tally` is worth {{points.TallyTest}} points.\n\n{{general}}"),
                        Bundle.file("src/main/java/Tally.java", TALLY),
                        Bundle.file("src/main/java/Unit.java", "public enum Unit { APPLE }"),
                        Bundle.file(
                                "src/main/java/Label.java",
                                "public class Label { public String of(Unit unit) { return \"apple\"; } }"),
                        Bundle.file("src/test/java/TallyTest.java", """
                                import static org.junit.jupiter.api.Assertions.assertEquals;
                                import com.gradescope.jh61b.grader.GradedTest;
                                import org.junit.jupiter.api.Test;
                                class TallyTest {
                                    @Test @GradedTest(max_score = 2)
                                    void one() { assertEquals(3, Tally.weighted(new int[] {3})); }
                                    @Test @GradedTest(max_score = 5, visibility = "hidden")
                                    void two() { assertEquals(5, Tally.weighted(new int[] {1, 2})); }
                                }
                                """),
                        Bundle.file("src/test/java/LabelTest.java", """
                                class LabelTest {
                                    @org.junit.jupiter.api.Test
                                    void apple() { org.junit.jupiter.api.Assertions.assertEquals("apple", new Label().of(Unit.APPLE)); }
                                }
                                """)));
    }

    @Test
    void isPublishedShownGradedComparedAndRevised() throws IOException {
        Course course = campus.newCourse("classes", 0);
        course.enrol("login,name\nclasses-ana,ana\nclasses-ben,ben\n");
        course.publish(project());
        String assignment = course.assignment("tally");

        Document page = course.browser("ana").page(assignment);
        assertThat(page.text())
                .contains(
                        "Tally is worth 7 points",
                        "Send Tally, Label",
                        "your code has 6 seconds",
                        "public static int weighted(int[] counts)",
                        "enum Unit")
                .doesNotContain("Math.abs", "{{", "For every method");
        assertThat(Bundle.unzip(course.browser("ana")
                                .download(page.selectFirst("a:contains(starter.zip)")
                                        .attr("href")))
                        .contents())
                .containsOnlyKeys("Tally.java", "Label.java");

        Document form = course.prof().page(assignment + "/settings");
        assertThat(form.selectFirst("[name=points.TallyTest]").val()).isEmpty();
        assertThat(form.select("[name=visible]")).isEmpty();
        assertThat(course.revise("tally", Map.of("points.TallyTest", "", "points.LabelTest", "3"))
                        .text())
                .contains("worth 10 points", "as version 2");
        course.publish(project());
        assertThat(course.prof()
                        .page(assignment + "/settings")
                        .selectFirst("[name=points.LabelTest]")
                        .val())
                .as("kept for the same project")
                .isEqualTo("3");

        long sent = course.send("ana", "tally", Samples.text("Tally.java", TALLY));
        assertThat(course.api("ana").finishedReport(sent).get("score").asDouble())
                .isEqualTo(2);
        course.send("ben", "tally", Samples.text("Tally.java", TALLY.replace("sum", "total")));
        assertThat(course.prof()
                        .page(assignment + "/similarity")
                        .select("tbody tr")
                        .eachText())
                .anyMatch(row -> row.contains("ana") && row.contains("ben"))
                .anyMatch(row -> row.contains("own solution Reference"));
        assertThat(Bundle.unzip(course.prof().download(assignment + "/sources.zip"))
                        .contents())
                .containsKeys("base/Tally.java", "base/Label.java");
    }
}
