package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;

/** Pages with names of 200 characters, with and without spaces, in a browser. Only bin/drill runs it. */
@Tag("drill")
class LongNamesTest {
    private static final String UNBROKEN = "Placeholder".repeat(19).substring(0, 200);
    private static final String SPACED = "Place holder ".repeat(16).substring(0, 200);

    private static Page signIn(Chromium chromium, Campus campus, String login) {
        Page page = chromium.open(campus.anonymous.url());
        page.getByLabel("Login").fill(login);
        page.getByLabel("Password").fill(Campus.PASSWORD);
        page.click("button");
        page.waitForSelector("text=Your courses");
        return page;
    }

    @Test
    void noNamePushesAnythingOffItsPage() throws Exception {
        Campus campus = Campus.get();
        Course course = campus.courseOf("long", "ana", "ben", "cyd", "ta");
        course.importRoster(
                "login,name\nlong-ana," + UNBROKEN + "\nlong-ben," + SPACED + "\nlong-cyd," + UNBROKEN + "\n"
                        + IntStream.range(0, 30)
                                .mapToObj(n -> "long-" + n + ",Student " + n / 2)
                                .collect(Collectors.joining("\n")),
                Map.of());
        course.rules(
                "hw1",
                "groupSize",
                3,
                "attempts",
                9,
                "penalty",
                10,
                "due",
                "2027-02-10T23:59",
                "close",
                "2027-02-20T23:59");
        String solution = new String(Pancakes.scoring(40).content(), UTF_8)
                .replace("public class", "/**\n * Counts gaps.\n */\npublic class");
        String upload = "/submissions/" + course.send("ana", "hw1", Samples.text("Solution.java", solution));
        course.send("cyd", "hw1", Pancakes.scoring(35));
        course.browser("ta").fill(upload + "/comments", "body", "Say which gaps.", "file", "Solution.java", "line", 4);
        course.browser("ta").fill(upload + "/comments", "body", "Name this.", "file", "Solution.java", "line", 10);
        course.browser("ana").fill(upload + "/regrade-requests", "body", "Please look again.");
        String hw1 = course.assignment("hw1");
        course.browser("ana").fill(hw1 + "/leaderboard", "nickname", "W".repeat(30));
        String rerun = course.stage(upload).substring("/api".length());
        course.markByHand("hw1", "report=15", "");
        String site = campus.anonymous.url();
        try (Chromium chromium = new Chromium().expecting(409)) {
            Page ana = signIn(chromium, campus, "long-ana");
            ana.navigate(site + hw1);
            ana.click("text=Form a group of up to 3");
            ana.click("text=Get a code");
            String code = ana.textContent("#code");
            Page ben = signIn(chromium, campus, "long-ben");
            ben.navigate(site + hw1 + "/group");
            Chromium.snap(ben, "long-group-alone");
            ben.getByLabel("Their code").fill(code);
            ben.click("button:text('Continue')");
            ben.waitForSelector("dialog:modal");
            Chromium.snap(ben, "long-group-question");
            ben.click("text=Agree, and ask to join");
            ben.waitForSelector("#sent");
            ana.reload();
            Chromium.snap(ana, "long-group-request");
            ana.click("text=Agree, and accept");
            ana.waitForSelector("text=The group is made.");
            ana.navigate(site + hw1);
            Chromium.snap(ana, "long-assignment");

            campus.at("2027-02-11T09:00");
            course.send("cyd", "hw1", Samples.text("hw.pdf", "%PDF"));
            Page prof = signIn(chromium, campus, course.instructor());
            for (String path : List.of(
                    upload,
                    rerun,
                    course.student("hw1", "ana"),
                    course.path() + "/people/" + course.person("ana"),
                    hw1 + "/insights",
                    hw1 + "/groups",
                    hw1 + "/rules",
                    hw1 + "/leaderboard",
                    hw1 + "/similarity",
                    course.path() + "/desk",
                    course.path() + "/people",
                    course.path() + "/log",
                    course.path() + "/gradebook")) {
                prof.navigate(site + path);
                Chromium.snap(
                        prof,
                        "long-"
                                + path.replaceAll(".*/([a-z]+)/?(\\d?)\\d*$", "$1$2")
                                        .replaceAll("\\d", "-one"));
                assertThat(
                                prof.evaluate(
                                        "[...document.querySelectorAll('.wide, .tall')].some(box => box.scrollWidth > box.clientWidth)"))
                        .as("a box that scrolls sideways on " + path)
                        .isEqualTo(false);
            }

            prof.navigate(site + hw1 + "/grades");
            prof.evaluate("document.querySelector('.wide').scrollTop = 500; scrollTo(0, 9999)");
            Chromium.snap(prof, "long-cases");
            assertThat(prof.locator("thead th").first().boundingBox().y).isBetween(0.0, 700.0);
            assertThat(prof.locator("tbody th").first().boundingBox().y).isNegative();

            prof.navigate(site + upload + "/source");
            assertThat(String.join("", prof.locator(".passage").allTextContents()))
                    .isEqualTo(solution + "\n");
            assertThat(prof.locator(".hljs-comment").allTextContents())
                    .containsExactly("/**\n * Counts gaps.\n", " */");
            prof.locator("summary").first().click();
            prof.getByLabel("The text").first().fill("Say what a gap is.");
            prof.locator("button:text('Save')").first().click();
            prof.waitForSelector("text=Edited by");
            prof.locator("summary").last().click();
            prof.evaluate("scrollTo(0, 250)");
            Chromium.snap(prof, "long-source");
            prof.locator("[name=remove]").last().click();
            prof.waitForSelector("text=Removed.");
        }
    }
}
