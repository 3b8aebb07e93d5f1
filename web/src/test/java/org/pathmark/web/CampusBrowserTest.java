package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.microsoft.playwright.Locator;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Map;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** Signing in from elsewhere, in a browser that blocks third-party cookies. */
@Tag("drill")
class CampusBrowserTest {
    private final Campus campus = Campus.get();

    @TempDir
    Path folder;

    CampusBrowserTest() throws IOException {}

    @Test
    void aStudentSignsInThroughTheCampus() throws Exception {
        Course course = campus.newCourse("campus-sso", 0);
        course.importRoster("email,name\nbo@example.edu,Bo Placeholder\n", Map.of());
        try (Chromium chromium = new Chromium()) {
            Page page = chromium.open(campus.anonymous.url() + course.path());
            Chromium.snap(page, "sign-on");
            page.click("text=Sign in through your campus");
            page.fill("[name=username]", "bo-1");
            page.fill("[name=claims]", "{\"email\": \"bo@example.edu\", \"email_verified\": true}");
            page.click("[type=submit]");
            page.waitForURL(campus.anonymous.url() + course.path());
            assertThat(page.textContent("header")).contains("Bo Placeholder");
        }
    }

    @Test
    void aStudentLaunchesFromTheLmsAndTheGradeArrivesAfterAFailedDelivery() throws Exception {
        Course course = campus.courseOf("campus-lti", "ta");
        course.prof().fill(course.assignment("hw2") + "/hidden", "release", "on");
        try (StrictLms lms = new StrictLms(campus.anonymous.url());
                Chromium chromium = new Chromium()) {
            lms.register(campus.browser(Campus.ADMIN));
            lms.add("prof", "", "", "#Instructor");
            lms.add("cy", "", "", "#Learner");

            Page admin = chromium.open(campus.anonymous.url() + "/admin/lms");
            admin.getByLabel("Login").fill(Campus.ADMIN);
            admin.getByLabel("Password").fill(Campus.PASSWORD);
            admin.press("[type=password]", "Enter");
            admin.waitForURL("**/admin/lms");
            assertThat(admin.textContent("main")).contains(campus.anonymous.url() + "/lti/jwks");
            Chromium.snap(admin, "lti-platforms");

            Page prof = chromium.open(lms.url() + "/course?user=prof&link=new");
            Page tab = prof.waitForPopup(
                    () -> prof.frameLocator("iframe").locator("button").click());
            tab.getByLabel("Login").fill(course.instructor());
            tab.getByLabel("Password").fill(Campus.PASSWORD);
            tab.click("button");
            tab.selectOption("[name=course]", course.id());
            Chromium.snap(tab, "lti-connect");
            tab.click("main button");
            tab.waitForSelector("text=Go back to your LMS");
            prof.reload();
            prof.frameLocator("iframe")
                    .locator("main")
                    .screenshot(new Locator.ScreenshotOptions().setPath(Path.of("target/screenshots/lti-picker.png")));
            prof.frameLocator("iframe").getByLabel("Link to Pancakes hw2").click();
            prof.frameLocator("iframe").getByText("Linked to Pancakes hw2").waitFor();

            lms.outagesLeft.set(1);
            Page student = chromium.open(lms.url() + "/course?user=cy&link=0");
            Page own = student.waitForPopup(() ->
                    student.frameLocator("iframe").getByText("Open as LMS cy").click());
            own.setInputFiles("input[type=file]", Shell.save(folder, Pancakes.scoring(75)));
            own.click("#upload button");
            own.waitForURL("**/submissions/*");
            await().atMost(Duration.ofMinutes(1)).pollInSameThread().until(() -> {
                tab.navigate(campus.anonymous.url() + course.path() + "/lms");
                return tab.isVisible("#failures");
            });
            Chromium.snap(tab, "lti-course");
            await().atMost(Duration.ofMinutes(1))
                    .untilAsserted(() -> assertThat(lms.score(0, "cy")).isEqualTo("75/100"));
            course.prof().fill(course.path() + "/lms/disconnect");
        }
    }
}
