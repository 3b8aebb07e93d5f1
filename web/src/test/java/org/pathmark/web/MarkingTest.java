package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpHeaders;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.pathmark.web.marking.ShareRoutes;

/** The marking pages over HTTP. What their script does is in {@link MarkingIT}. */
class MarkingTest {
    private static final List<String> STUDENTS = List.of("ann", "bob", "cat", "dan");

    private static Course course;
    private static String assignment;
    private static Client ta;

    @BeforeAll
    static void sendReports() throws IOException {
        course = Campus.get().courseOf("hand", "ann", "bob", "cat", "dan", "eve", "ta");
        course.importRoster(
                "login,name,section\nhand-ann,ann,A\nhand-bob,bob,B\nhand-cat,cat,A\nhand-dan,dan,B\n", Map.of());
        // Each test has a part of its own.
        course.markByHand("hw1", "next=15,clash=15,rubric=15,share=15,later=15", "report.pdf");
        assignment = course.assignment("hw1");
        ta = course.browser("ta");
        STUDENTS.forEach(name -> sendReport(name, "first"));
    }

    @BeforeEach
    void setTheClock() {
        course.campus().at("2027-02-01T09:00");
    }

    private static void sendReport(String name, String text) {
        HttpResponse<String> sent =
                course.api(name).upload("/api" + assignment + "/files", Samples.text("report.pdf", "%PDF-1.4 " + text));
        assertThat(sent.statusCode()).as(sent.body()).isLessThan(300);
    }

    private static Document open(Client marker, String part, String name) {
        return marker.page(assignment + "/marking/" + part + "/" + course.person(name));
    }

    private static Document start(Client marker, String part) {
        return marker.page(Client.location(marker.fill(assignment + "/marking/" + part)));
    }

    private static HttpResponse<String> send(
            Client marker, Document page, String change, String step, Object... fields) {
        return marker.press(
                page.selectFirst("#mark"),
                Stream.concat(Stream.of("change", change, "step", step), Stream.of(fields))
                        .toArray());
    }

    private static Document saved(Client marker, Document page, String change, String step, Object... fields) {
        HttpResponse<String> answer = send(marker, page, change, step, fields);
        assertThat(answer.statusCode()).as(answer.body()).isEqualTo(200);
        return Jsoup.parse(answer.body());
    }

    private static String title(Document page) {
        return page.select("h1").text();
    }

    private static String score(String part, String name) {
        return open(ta, part, name).select(".total").text();
    }

    private static List<String> listed(String part, String column) {
        return ta.page(assignment + "/marking?part=" + part).select("#work tbody tr").stream()
                .map(row -> row.select(column).text())
                .toList();
    }

    @Test
    void nextUnmarkedPassesWhatAnotherHasOpenAndMarksNothingThatIsUntouched() {
        Document ann = start(ta, "next");
        assertThat(List.of(title(ann), title(start(course.prof(), "next")))).containsExactly("ann", "bob");
        Document cat = saved(ta, ann, "none", "unmarked");
        assertThat(title(cat)).isEqualTo("cat");
        assertThat(cat.select("#left").text()).contains("ann", "Not marked");
        Document dan = saved(ta, cat, "save", "unmarked", "score", 15);
        assertThat(title(saved(ta, dan, "save", "unmarked"))).isEqualTo("ann");
        assertThat(listed("next", "td.number")).containsExactly("", "", "15", "");

        course.campus().at("2027-02-01T09:16");
        assertThat(title(saved(ta, ann, "none", "unmarked"))).isEqualTo("bob");
    }

    @Test
    void theSecondOfTwoMarkersSeesTheFirstsMarkAndReplacesItOnlyOnPurpose() {
        Document mine = open(ta, "clash", "ann");
        Document theirs = open(course.prof(), "clash", "ann");
        saved(course.prof(), theirs, "save", "stay", "adjustment", "-2", "comment", "<b>Thin</b>");
        saved(course.prof(), theirs, "save", "stay", "adjustment", "-2", "comment", "<b>Thin</b>");

        HttpResponse<String> refused = send(ta, mine, "save", "unmarked", "score", 3);
        Document question = Jsoup.parse(refused.body());
        assertThat(refused.statusCode()).isEqualTo(409);
        assertThat(question.text()).contains("template-prof has marked this 13", "<b>Thin</b>");
        assertThat(send(ta, mine, "take_back", "stay").statusCode()).isEqualTo(409);
        assertThat(score("clash", "ann")).isEqualTo("13 / 15");
        saved(
                ta,
                mine,
                "save",
                "stay",
                "score",
                3,
                "mark",
                question.select("[data-replaces]").attr("data-replaces"));
        assertThat(score("clash", "ann")).isEqualTo("3 / 15");
    }

    @Test
    void aRubricChangesEveryMarkAfterAPreviewAndRefusesAStaleForm() {
        Element empty = open(ta, "rubric", "ann").selectFirst(".rubric form");
        ta.press(empty, "label-new1", "No proof", "points-new1", "4", "label-new2", "Extra", "points-new2", "+1");
        assertThat(ta.press(empty, "label-new1", "Other", "points-new1", "1").statusCode())
                .isEqualTo(409);
        Document page = open(ta, "rubric", "ann");
        List<String> ids = page.select("[name=items]").eachAttr("value");
        assertThat(saved(ta, page, "save", "stay", "items", ids.getFirst())
                        .select(".total")
                        .text())
                .isEqualTo("11 / 15");

        Document question = Jsoup.parse(ta.press(
                        page.selectFirst(".rubric form"), "points-" + ids.getFirst(), "-6", "place-" + ids.getLast(), 1)
                .body());
        assertThat(question.select("#moves tbody").text()).contains("ann");
        assertThat(score("rubric", "ann")).isEqualTo("11 / 15");
        ta.press(question.selectFirst("dialog form"));
        assertThat(score("rubric", "ann")).isEqualTo("9 / 15");
        Document bob = open(ta, "rubric", "bob");
        assertThat(bob.select("#items label").eachText()).containsExactly("1 +1 Extra", "2 −6 No proof");

        ta.press(
                Jsoup.parse(ta.press(bob.selectFirst(".rubric form"), "remove-" + ids.getFirst(), "on", "start", "zero")
                                .body())
                        .selectFirst("dialog form"));
        assertThat(score("rubric", "ann")).isEqualTo("0 / 15");
        assertThat(send(ta, bob, "save", "stay", "items", ids.getFirst()).body())
                .contains("removed from the rubric");
        assertThat(course.prof().page(course.path() + "/log").text())
                .contains("\"No proof\". points: -4 → -6", "\"No proof\". Removed", "Marks start from zero");
    }

    @Test
    void sharesStayAsTheyAreWhenAGroupFormsOrWorkArrives() {
        Element bySection =
                course.prof().page(assignment + "/marking").selectFirst("#part-share form:has([value=section])");
        List<String> staff = bySection.selectFirst("select").select("option").eachAttr("value");
        course.prof()
                .fill(assignment + "/shares/share", "way", "evenly", "marker", staff.get(1), "marker", staff.get(2));
        assertThat(listed("share", "td:eq(1)")).containsExactly("template-prof", "ta", "template-prof", "ta");
        try {
            course.prof().fill(assignment + "/groups", "groups", "hand-ann, hand-bob");
            sendReport("eve", "first");
            assertThat(listed("share", "th, td:eq(1)"))
                    .containsExactly("ann & bob template-prof", "cat template-prof", "dan ta", "eve template-prof");
        } finally {
            course.prof().fill(assignment + "/groups", "groups", "");
            course.prof().fill(course.student("hw1", "eve") + "/override", "ruling", "excuse", "reason", "Placeholder");
        }

        course.prof().press(bySection, ShareRoutes.fieldOf("A"), staff.get(2));
        assertThat(listed("share", "td:eq(1)")).containsExactly("ta", "", "ta", "");
        Document cat = saved(ta, start(ta, "share"), "save", "unmarked", "score", 1);
        assertThat(title(cat)).isEqualTo("cat");
        assertThat(Client.location(send(ta, cat, "save", "unmarked", "score", 1)))
                .endsWith("marking?part=share");
        assertThat(title(start(ta, "share"))).isEqualTo("bob");
    }

    @Test
    void workThatArrivesWhileItsPageIsOpenIsFlaggedUntilTheMarkIsConfirmed() {
        Document before = open(ta, "later", "dan");
        sendReport("dan", "second");
        Document after = saved(ta, before, "save", "stay", "score", 7);
        assertThat(after.select("#standing").text()).contains("7 / 15", "has changed");
        assertThat(ta.get(after.select("[data-file]").attr("data-file")).body()).endsWith("second");
        assertThat(saved(ta, after, "confirm", "stay").select("#standing").text())
                .contains("7 / 15")
                .doesNotContain("has changed");
    }

    @Test
    void withoutNamesNothingLeadsToOneAndEveryFileIsSentAsBytesToSave() throws IOException {
        Course own = course.campus().courseOf("blind", "zelda", "yusuf");
        own.markByHand("hw1", "report=15", "report.pdf");
        own.send(
                "zelda",
                "hw1",
                NamedFilesTest.solutionWith(
                        "zelda/report.pdf", "%PDF-1.4", "zelda/zelda.svg", "<svg onload='alert(1)'/>"));
        Client marker = own.prof();
        String overview = own.assignment("hw1") + "/marking";
        marker.fill(overview, "anonymous", true);
        String path = Client.location(marker.fill(overview + "/report"));
        marker.press(marker.page(path).selectFirst(".rubric form"), "label-new1", "Thin", "points-new1", "1");
        Document page = saved(marker, marker.page(path), "save", "stay", "adjustment", "-1");
        Document upload = marker.page(page.select("#marking").attr("data-upload"));
        Document question = Jsoup.parse(
                marker.press(page.selectFirst(".rubric form"), "start", "zero").body());

        assertThat(question.select("#moves").text()).contains(title(page));
        assertThat(List.of(page, upload, question, marker.page(overview)))
                .allSatisfy(shown -> assertThat(shown.outerHtml())
                        .doesNotContain("zelda", "/submissions/", "/students/", "/report/" + own.person("zelda")));
        assertThat(marker.page(overview + "?q=zelda").select("#work tbody a")).isEmpty();
        assertThat(upload.text()).contains("implements pancakes.PancakeSearch", "heuristic 40 / 40");
        List<String> files = Stream.of(page, upload)
                .flatMap(shown -> shown.select("[data-file]").eachAttr("data-file").stream())
                .toList();
        assertThat(files.stream().map(file -> marker.get(file).body()))
                .containsExactly("%PDF-1.4", "<svg onload='alert(1)'/>");
        for (String file : files) {
            HttpHeaders headers = marker.get(file).headers();
            assertThat(headers.allValues("Content-Type")).containsExactly("application/octet-stream");
            assertThat(headers.allValues("Content-Security-Policy")).containsExactly("default-src 'none'; sandbox");
            assertThat(headers.firstValue("Content-Disposition").orElseThrow())
                    .startsWith("attachment")
                    .doesNotContain("zelda");
            assertThat(marker.get(file.replace(title(page), own.person("yusuf")))
                            .statusCode())
                    .isEqualTo(404);
        }

        marker.fill(overview, "anonymous", false);
        assertThat(title(marker.page(path))).isEqualTo("zelda");
        marker.fill(overview, "anonymous", true);
        assertThat(title(marker.page(path))).isEqualTo(title(page));
    }
}
