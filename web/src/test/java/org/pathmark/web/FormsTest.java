package org.pathmark.web;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.intake.Upload;

/** A form never loses, repeats or undoes work. */
class FormsTest {
    private final Campus campus = Campus.get();

    @TempDir
    Path folder;

    FormsTest() throws IOException {}

    private static Element form(Client browser, String page, String action) {
        return browser.page(page).selectFirst("form[action$=" + action + "]");
    }

    private static HttpResponse<String> upload(Client browser, Element form, Upload.InMemory file) {
        return browser.upload(
                form.attr("action"),
                form.select("[type=hidden]").stream().collect(toMap(field -> field.attr("name"), Element::val)),
                file);
    }

    @Test
    void aPageLeftOpenUndoesNothing() throws IOException {
        Course course = campus.courseOf("stale", "ana", "ben", "cyd");
        course.rules("hw1", "due", "2027-03-01T23:59");
        String student = course.student("hw1", "ana");
        record Case(String page, String action, String field, String theirs, String mine) {}
        assertThat(List.of(
                        new Case(course.assignment("hw1") + "/rules", "rules", "attempts", "3", "4"),
                        new Case(
                                course.assignment("hw1") + "/groups",
                                "groups",
                                "groups",
                                "stale-ana, stale-ben",
                                "stale-ben, stale-cyd"),
                        new Case(student, "extension", "attempts", "3", "4"),
                        new Case(course.path() + "/settings", "settings", "lateDays", "3", "4"),
                        new Case(
                                course.path() + "/people/" + course.person("ana"),
                                course.person("ana"),
                                "section",
                                "A",
                                "B")))
                .allSatisfy(each -> {
                    Element open = form(course.prof(), each.page(), each.action());
                    assertThat(Stream.of(each.theirs(), each.theirs(), each.mine())
                                    .map(value -> course.prof()
                                            .press(open, each.field(), value)
                                            .statusCode()))
                            .containsExactly(303, 303, 409);
                    assertThat(form(course.prof(), each.page(), each.action())
                                    .selectFirst("[name=" + each.field() + "]")
                                    .val())
                            .isEqualTo(each.theirs());
                });
        Element override = form(course.prof(), student, "override");
        course.prof().fill(student + "/override", "ruling", "excuse", "reason", "Ill");
        assertThat(course.prof()
                        .press(override, "ruling", "set", "score", 1, "reason", "Late")
                        .body())
                .contains("Someone has changed this override");
    }

    @Test
    void aFormSentTwiceActsOnceAndAnAnswerClosesOnlyItsOwnRequest() throws IOException {
        Course course = campus.courseOf("double", "ana", "ta");
        Client ana = course.browser("ana");
        Client ta = course.browser("ta");
        Element uploading = form(ana, course.assignment("hw1"), "submissions");
        String submission = Client.location(upload(ana, uploading, Pancakes.scoring(40)));
        assertThat(Client.location(upload(ana, uploading, Pancakes.scoring(40))))
                .isEqualTo(submission);
        Element token = form(ana, "/account", "tokens");
        assertThat(Stream.of(1, 2)
                        .map(click -> ana.press(token, "label", "Laptop").statusCode()))
                .containsExactly(200, 409);
        assertThat(ana.page("/account").select("form[action$=revoke]")).hasSize(1);

        Element asking = ana.settled(submission).selectFirst("form[action$=requests]");
        assertThat(Stream.of(1, 2)
                        .map(click -> ana.press(asking, "body", "First").statusCode()))
                .containsOnly(303);
        Element answering = ta.settled(submission).selectFirst("form[action$=comments]");
        String first = answering.selectFirst("[name=answer]").val();
        assertThat(Stream.of(1, 2)
                        .map(click -> ta.press(answering, "body", "No", "answer", first)
                                .statusCode()))
                .containsOnly(303);
        ana.fill(submission + "/regrade-requests", "body", "Second");
        assertThat(ta.press(answering, "body", "Still no", "answer", first).body())
                .contains("the student has made another");
        assertThat(ana.page(submission).select("#remarks .written").eachText())
                .containsExactly("First", "No", "Second");
        assertThat(ta.page(course.path() + "/desk").select("#requests").text()).contains("Second");
    }

    @Test
    void anUploadThatCostsMoreThanWasShownIsTheStudentsToTakeOrWithdraw() throws IOException {
        Course course = campus.courseOf("dearer", "ana");
        Client ana = course.browser("ana");
        course.rules(
                "hw1",
                "due",
                "2027-02-01T23:59",
                "close",
                "2027-02-09T23:59",
                "penalty",
                10,
                "lateDays",
                0,
                "attempts",
                1);
        campus.at("2027-02-01T23:59");
        Element onTime = form(ana, course.assignment("hw1"), "submissions");
        campus.at("2027-02-02T00:00");
        String withdrawn = Client.location(upload(ana, onTime, Pancakes.scoring(75)));
        assertThat(ana.page(withdrawn).select("#undecided").text()).contains("1 day late, which costs 10%");
        Client api = campus.api(course.instructor());
        assertThat(api.get("/api" + course.path() + "/gradebook.csv").headers().map())
                .containsEntry("pathmark-pending", List.of("1"))
                .hasEntrySatisfying(
                        "content-disposition", name -> assertThat(name.get(0)).contains("still-being-graded"));
        assertThat(course.prof()
                        .upload(
                                course.assignment("hw1") + "/lms/preview",
                                Samples.text("export.csv", "login,hw1\ndearer-ana,\n"))
                        .body())
                .contains("still being graded");
        assertThat(course.prof().attempt(course.assignment("hw1") + "/reruns").body())
                .as("a regrade would show its score")
                .contains("no upload to regrade");
        ana.fill(withdrawn + "/withdraw");
        assertThat(ana.page(course.assignment("hw1")).text()).contains("1 attempt left");

        String taken = Client.location(upload(ana, onTime, Pancakes.scoring(40)));
        campus.at("2027-02-03T00:30");
        ana.fill(taken + "/take");
        assertThat(ana.settled(taken).text()).contains("sent Tue 2 Feb 2027, 00:00", "It is worth 36 points");
        assertThat(ana.attempt(taken + "/withdraw").statusCode()).isEqualTo(409);
        assertThat(course.grades()).containsEntry("ana", "36,");
    }

    @Test
    void withoutScriptsAnEndedSignInShowsTheTextAndLeadsBack() throws IOException {
        Course course = campus.courseOf("unsent", "ana");
        String page = course.path() + "/gradebook?sort=-hw1&q=a+b";
        HttpResponse<String> refused = campus.anonymous
                .with("Referer", campus.anonymous.url() + page)
                .attempt(course.assignment("hw1") + "/groups", "groups", "<b>typed</b>", "password", "unshown");
        Document shown = Jsoup.parse(refused.body());
        assertThat(shown.text()).contains("This was not sent", "<b>typed</b>").doesNotContain("unshown");
        String signIn = shown.selectFirst("main a").attr("href");
        assertThat(Client.location(campus.anonymous.get(page))).isEqualTo(signIn);
        assertThat(Client.location(campus.anonymous.press(
                        form(campus.anonymous, signIn, "sign-in"),
                        "login",
                        course.instructor(),
                        "password",
                        Campus.PASSWORD)))
                .isEqualTo(page);
    }

    private Page signIn(Chromium chromium, String path, String login) {
        Page page = chromium.open(campus.anonymous.url() + path);
        signIn(page, login);
        page.waitForURL("**" + path);
        return page;
    }

    private static void signIn(Page page, String login) {
        page.getByLabel("Login").fill(login);
        page.getByLabel("Password").fill(Campus.PASSWORD);
        page.press("[type=password]", "Enter");
    }

    @Test
    @Tag("drill")
    void aBrowserKeepsWhatWasChosenAndTyped() throws Exception {
        Course course = campus.courseOf("kept", "ana", "ben");
        course.rules("hw1", "due", "2027-02-01T23:59", "close", "2027-02-09T23:59", "penalty", 10, "lateDays", 0);
        try (Chromium chromium = new Chromium().expecting(401, 409)) {
            Page ana = signIn(chromium, course.assignment("hw1"), "kept-ana");
            Path file = Shell.save(folder, Pancakes.scoring(35));
            ana.setInputFiles("[type=file]", file);
            Files.write(file, Pancakes.scoring(40).content());
            Files.setLastModifiedTime(file, FileTime.from(Instant.now().plusSeconds(5)));
            ana.click("#upload button");
            assertThat(ana.textContent("#refusal .notice")).contains("Solution.java was saved again");

            ana.setInputFiles("[type=file]", file);
            ana.context().clearCookies();
            ana.click("#upload button");
            ana.waitForSelector("dialog:modal");
            Chromium.snap(ana, "signed-out");
            signIn(ana, "kept-ana");
            ana.waitForSelector("text=You are signed in again");
            campus.at("2027-02-02T00:00");
            ana.dblclick("#upload button");
            ana.waitForSelector("#undecided");
            Chromium.snap(ana, "undecided");
            ana.click("text=Take it and grade it");
            ana.waitForSelector("text=It is worth 36 points");
            assertThat(ana.locator("#history tbody tr").count()).isEqualTo(1);

            Page prof = signIn(chromium, course.assignment("hw1") + "/rules", course.instructor());
            prof.fill("[name=penalty]", "25");
            prof.click("text=Save the rules");
            prof.click("dialog >> text=Cancel");
            assertThat(prof.inputValue("[name=penalty]")).isEqualTo("25");
            prof.fill("[name=close]", "2027-02-01T23:59");
            prof.click("text=Save the rules");
            prof.waitForSelector("dialog:modal");
            Chromium.snap(prof, "preview");
            assertThat(course.grades()).containsEntry("ana", "36,");
            prof.click("dialog >> text=Confirm");
            prof.waitForSelector("text=Saved. 1 grade moved.");
            assertThat(course.grades()).containsEntry("ana", ",");

            course.prof().fill(course.student("hw1", "ben") + "/extension", "due", "2027-02-08T23:59");
            prof.navigate(campus.anonymous.url() + course.path() + "/people");
            prof.setInputFiles("[type=file]", Shell.save(folder, Samples.text("roster.csv", "login\nkept-ana\n")));
            prof.check("[name=drop]");
            prof.click("#preview button");
            prof.click("dialog >> text=Confirm");
            prof.waitForSelector("text=and dropped 1");
        }
    }
}
