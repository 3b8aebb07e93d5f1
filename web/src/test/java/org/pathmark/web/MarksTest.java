package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.function.BiConsumer;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** Marks by hand in grades, through the API and in tables. */
class MarksTest {
    private static Course course;

    @BeforeAll
    static void enrol() throws IOException {
        course = Campus.get().courseOf("marks", "ann", "bob", "cat", "dan", "eve", "ta");
        course.markByHand("hw1", "report=15,style=5", "");
        course.rules("hw1", "due", "2027-02-10T23:59", "close", "2027-02-20T23:59", "penalty", 10, "lateDays", 0);
    }

    @BeforeEach
    void beOnTime() {
        course.campus().at("2027-02-01T09:00");
    }

    private static HttpResponse<String> mark(String name, Object... fields) {
        return course.api("ta").attempt("/api" + course.student("hw1", name) + "/marks", fields);
    }

    private static String grade(String name) {
        return course.grades().get(name).split(",", -1)[0];
    }

    private static HttpResponse<String> importing(String table) {
        return course.api("ta")
                .upload("/api" + course.assignment("hw1") + "/marks/import", Samples.text("marks.csv", table));
    }

    private static void release(boolean release) {
        course.prof().fill(course.assignment("hw1") + "/marks/release", "release", release);
    }

    @Test
    void staffHaveTheSumAtOnceAndTheStudentOnlyAfterRelease() {
        long upload = course.send("ann", "hw1", Pancakes.scoring(40));
        mark("ann", "item", "Report", "score", "12,5", "comment", "A <b>clear</b> proof");

        assertThat(course.grades().get("ann")).isEqualTo("52.5,,hw1 style unmarked");
        assertThat(course.prof().get(course.path() + "/gradebook.csv").headers().firstValue("Content-Disposition"))
                .get()
                .asString()
                .contains("not-fully-marked");
        List<String> pages = List.of(
                course.assignment("hw1"), "/submissions/" + upload, course.path(), "/api/submissions/" + upload);
        for (String page : pages.subList(0, 3)) {
            assertThat(course.browser("ann").page(page).text()).doesNotContain("12.5", "clear");
        }
        assertThat(course.api("ann").get(pages.get(3)).body()).doesNotContain("clear</b>");

        mark("ann", "item", "style", "score", 5);
        release(true);
        try {
            for (String page : pages.subList(0, 2)) {
                assertThat(course.browser("ann").page(page).select("#marks").text())
                        .contains("report 12.5 / 15", "A <b>clear</b> proof", "style 5 / 5");
            }
            assertThat(course.grades().get("ann")).startsWith("57.5,").doesNotContain("unmarked");
        } finally {
            release(false);
        }
    }

    @Test
    void aMarkTakesThePenaltyOfTheWorkThatWasMarkedAndLosesNothingToALaterUpload() {
        course.campus().at("2027-02-11T09:00");
        course.send("bob", "hw1", Pancakes.scoring(40));
        mark("bob", "item", "report", "score", 10);
        assertThat(grade("bob")).isEqualTo("45");

        course.campus().at("2027-02-12T09:00");
        course.send("bob", "hw1", Pancakes.scoring(100));
        assertThat(grade("bob")).isEqualTo("89");
        assertThat(course.prof().page(course.student("hw1", "bob")).text())
                .contains("changed since marking", "10 − 10% = 9");

        course.prof().fill(course.student("hw1", "bob") + "/extension", "due", "2027-02-15T23:59");
        assertThat(grade("bob")).isEqualTo("110");
    }

    @Test
    void aGroupSharesAMarkWhichStaysWithTheWorkWhenItParts() {
        course.send("cat", "hw1", Pancakes.scoring(40));
        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "marks-cat, marks-dan");
        mark("dan", "item", "report", "score", 7);
        assertThat(List.of(grade("cat"), grade("dan"))).containsExactly("47", "47");
        assertThat(importing("login,report\nmarks-cat,8\nmarks-dan,9\n").body())
                .contains("differs from that on line 2");

        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "");
        assertThat(List.of(grade("cat"), grade("dan"))).containsExactly("47", "");
    }

    @Test
    void aMarkThatCannotBeMeantOrWouldReplaceAnUnseenOneIsRefused() {
        assertThat(mark("eve", "item", "essay", "score", 1).body()).contains("report, style");
        assertThat(mark("eve", "item", "style", "score", 6).body()).contains("from 0 to 5");
        assertThat(mark("ta", "item", "style", "score", 1).statusCode()).isEqualTo(400);
        assertThat(mark("eve", "item", "style", "score", 1, "replaces", 0).statusCode())
                .isEqualTo(200);
        assertThat(mark("eve", "item", "style", "score", 2, "replaces", 0).body())
                .contains("ta has marked this 1");
        assertThat(grade("eve")).isEqualTo("1");
        mark("eve", "item", "style", "score", "none");
        assertThat(grade("eve")).isEmpty();
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "login,report,report comment\nmarks-eve,1.25E+01,=fine\n",
                "Marks, week 3\n\nName;USERNAME;Report (15);Style;Report feedback\r\nEve;MARKS-EVE;12,5;-;=fine\r\n;;;;\r\nTotal;;12,5;;\r\n",
                "login\tReport score\tReport comment\nmarks-eve\t12.50 / 15\t'=fine\nnobody\t3\t\n"
            })
    void aTableAsPeopleSaveItGivesTheSameMarksAndOurOwnFileChangesNothing(String table) {
        assertThat(importing(table).body()).contains("1 mark saved");
        String exported = course.api("ta")
                .get("/api" + course.assignment("hw1") + "/marks.csv")
                .body();
        assertThat(exported).contains("marks-eve,eve,,,12.5,'=fine,,");
        assertThat(importing(exported).body()).contains("0 marks saved");
        mark("eve", "item", "report", "score", "none");
    }

    @Test
    @Tag("drill")
    void aPartThatIsAddedOnThePageScalesItsMarksWithItsPointsAndOutlastsTheNextUploadOfTheProject() throws IOException {
        Course own = course.campus().courseOf("parts", "ann");
        Consumer<Document> confirm = page -> page.select("form:has([name=confirm])")
                .forEach(form -> own.prof().press(form));
        confirm.accept(own.revise("hw1", Map.of("newPart", "report", "newPoints", "15", "files", "report.pdf")));
        own.campus()
                .api(own.instructor())
                .fill("/api" + own.student("hw1", "ann") + "/marks", "item", "report", "score", 10);
        own.api("ann").upload("/api" + own.assignment("hw1") + "/files", Samples.text("report.pdf", "%PDF-1.4"));
        assertThat(own.revise("hw1", Map.of("files", "essay.pdf")).text())
                .contains("Students have handed in report.pdf");
        confirm.accept(own.revise("hw1", Map.of("manual.report", "30")));
        own.publish(Pancakes.project("hw1", "2 4 6 1 3 5"));

        assertThat(own.grades()).containsEntry("ann", "20,,hw1 report changed since marking");
        assertThat(own.prof()
                        .page(own.assignment("hw1") + "/settings")
                        .select("[name=files], [name=manual.report]")
                        .eachAttr("value"))
                .containsExactly("30", "report.pdf");
    }

    @Test
    void markingALateCopyNeverTakesAwayWhatTheEarlierOneEarned() throws IOException {
        Course own = course.campus().courseOf("earned", "ann", "bob", "ta");
        own.markByHand("hw1", "report=20", "report.pdf");
        own.rules("hw1", "due", "2027-02-10T23:59", "close", "2027-02-20T23:59", "penalty", 25, "lateDays", 0);
        BiFunction<String, Object, String> mark = (name, score) -> {
            own.api("ta").fill("/api" + own.student("hw1", name) + "/marks", "item", "report", "score", score);
            return own.grades().get(name);
        };
        BiConsumer<String, String> send = (name, text) -> own.api(name)
                .upload("/api" + own.assignment("hw1") + "/files", Samples.text("report.pdf", "%PDF-" + text));
        send.accept("bob", "1.3");
        own.campus().at("2027-02-02T09:00");
        send.accept("ann", "1.4");
        assertThat(mark.apply("ann", 12)).startsWith("12,");
        assertThat(mark.apply("bob", 3)).startsWith("3,");

        own.prof().fill(own.assignment("hw1") + "/groups", "groups", "earned-ann, earned-bob");
        assertThat(own.grades().get("bob")).isEqualTo("12,");
        own.prof().fill(own.assignment("hw1") + "/groups", "groups", "");
        own.campus().at("2027-02-11T09:00");
        send.accept("ann", "1.5");
        assertThat(own.grades())
                .containsEntry("ann", "12,,hw1 report changed since marking")
                .containsEntry("bob", "3,,");
        assertThat(Stream.of(12, 14, 5, 12, 20).map(score -> mark.apply("ann", score)))
                .containsExactly("12,", "12,", "5,", "12,", "15,");
    }

    @Test
    void aTableWithOneBadCellChangesNothing() {
        assertThat(importing("login,report\nmarks-eve,3\nmarks-ann,16\n").body())
                .contains("line 3", "from 0 to 15");
        assertThat(importing("login,essay\nmarks-eve,3\n").body()).contains("report, style");
        assertThat(grade("eve")).isEmpty();
    }
}
