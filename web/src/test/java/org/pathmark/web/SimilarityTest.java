package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;

class SimilarityTest {
    @Test
    void aDisguisedCopyRanksFirstAndGroupMatesAreNotPaired() throws Exception {
        Course course = Campus.get().courseOf("alike", "ana", "bo", "cy", "di", "ed", "fay", "ta");
        course.prof().fill(course.assignment("hw1") + "/groups", "groups", "alike-cy, alike-di");
        String original = new String(Pancakes.scoring(75).content(), UTF_8);
        List<String> methods = List.of(original.split("(?=public (double|<S>))", -1));
        String copy = (methods.get(0) + methods.get(2) + "// My own work\n" + methods.get(1) + methods.get(3))
                .replaceAll("\\bSolution\\b", "Mine")
                .replaceAll("\\bNode\\b", "Entry")
                .replaceAll("\\bopen\\b", "frontier")
                .replaceAll("\\bgaps\\b", "n")
                .replace(";", ";\n\n");
        course.send("ana", "hw1", Pancakes.scoring(75));
        course.send("bo", "hw1", Samples.text("Mine.java", copy));
        course.send("cy", "hw1", Pancakes.scoring(25));
        course.send("di", "hw1", Pancakes.scoring(25));
        course.send("ed", "hw1", Pancakes.scoring(0));
        Map<String, String> grades = course.grades();

        Client ta = course.browser("ta");
        Document ranking = ta.page(course.assignment("hw1") + "/similarity?among=classmates");
        assertThat(ranking.select("tbody tr").eachText())
                .singleElement()
                .asString()
                .startsWith("100% bo ana");
        Document pair = ta.page(ranking.selectFirst("tbody a").attr("href"));
        assertThat(pair.select("mark").text())
                .contains("frontier.add", "open.add")
                .doesNotContain("import");
        assertThat(Bundle.unzip(ta.download(course.assignment("hw1") + "/sources.zip")).files().keySet().stream()
                        .map(path -> path.replaceAll("-\\d+/", "/")))
                .containsExactly(
                        "base/Solution.java",
                        "sent-no-sources.txt",
                        "submissions/alike-ana/Solution.java",
                        "submissions/alike-bo/Mine.java",
                        "submissions/alike-cy/Solution.java",
                        "submissions/alike-ed/Solution.java");
        assertThat(course.grades()).isEqualTo(grades);

        course.send("fay", "hw1", Pancakes.scoring(75));
        Document ring = ta.page(course.assignment("hw1") + "/similarity?among=classmates");
        assertThat(ring.select("#groups summary").text())
                .startsWith("3 uploads share 100%")
                .endsWith("ana; bo; fay");
        assertThat(ring.text()).contains("No other two share");

        try (Chromium chromium = new Chromium()) {
            Page page = chromium.open(course.campus().anonymous.url() + course.assignment("hw1") + "/similarity");
            page.getByLabel("Login").fill("alike-ta");
            page.getByLabel("Password").fill(Campus.PASSWORD);
            page.click("button");
            page.click("#groups summary");
            Chromium.snap(page, "similarity");
            page.click("#groups .row a");
            page.waitForSelector("mark");
            Chromium.snap(page, "similarity-pair");
            assertThat(
                            page.evaluate(
                                    "[...document.querySelectorAll('.pair pre')].map(code => code.scrollWidth > code.clientWidth)"))
                    .as("lines that are cut off")
                    .isEqualTo(List.of(false, false));
        }
    }
}
