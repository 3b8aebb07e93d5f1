package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.fasterxml.jackson.databind.JsonNode;
import com.microsoft.playwright.Page;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** The demo as its users meet it: from the command line, and in Chromium. */
class DemoIT {
    private static final String MISPLACED_WITH_BLANK = """
            int misplaced = 0;
            for (int cell = 0; cell < 9; cell++) {
                if (state.tile(cell / 3, cell % 3) != (cell + 1) % 9) misplaced++;
            }
            return misplaced;
            """;

    @TempDir
    Path folder;

    @Test
    void aStudentUploadsAnInstructorSeesTheScoreAndATaReruns() throws IOException, InterruptedException {
        try (RunningDemo demo = RunningDemo.start(folder.resolve("data"));
                Chromium browser = new Chromium()) {
            Page student = browser.signIn(demo, "student");
            Chromium.snap(student, "home");
            student.getByText("Informed search").click();
            student.setInputFiles("input[type=file]", buildJar(student));
            Chromium.snap(student, "assignment");
            student.getByText("Upload and grade").click();
            assertThat(student.textContent("#score")).startsWith("11 /");
            assertThat(student.textContent("#report"))
                    .contains(
                            "h = 2 on 1 2 3 / 4 5 0 / 7 8 6, but it is solved in 1 move",
                            "The blank is counted",
                            "hidden cases");
            Chromium.snap(student, "report");

            Page instructor = browser.signIn(demo, "instructor");
            instructor.click("text=Gradebook");
            assertThat(instructor
                            .textContent("tr:has-text('Demo Student') td.number")
                            .strip())
                    .isEqualTo("11");
            Chromium.snap(instructor, "gradebook");

            Page ta = browser.signIn(demo, "ta");
            ta.click("a:text-is('Desk')");
            Chromium.snap(ta, "desk");
            ta.click("#diagnoses .case:has-text('goal is tested') a");
            Chromium.snap(ta, "cases");
            ta.click("tr:has-text('Placeholder 4') a:text-is('report')");
            ta.click("text=Stage a rerun");
            assertThat(ta.textContent("#pairs")).contains("Placeholder 4");
            Chromium.snap(ta, "rerun");
            ta.click("button:text-is('Apply')");
            ta.waitForSelector("button:text-is('Undo')");
            ta.navigate(student.url() + "/source");
            assertThat(ta.textContent(".hljs-keyword")).isEqualTo("import");
        }
    }

    @Test
    void anAcknowledgedUploadSurvivesAKillAndTheSameFolderContinuesTheDemo() throws IOException, InterruptedException {
        Path data = folder.resolve("data");
        JsonNode accounts;
        long id;
        try (RunningDemo first = RunningDemo.start(data)) {
            accounts = first.announcement().get("accounts");
            assertThat(Shell.run(Shell.pathmark("demo", "--port", 0, "--data", data))
                            .err())
                    .contains("Another Pathmark is using");
            id = first.api("student").submit(Samples.jar("Reference"));
            List<ProcessHandle> sandboxes = first.process().descendants().toList();
            first.process().destroyForcibly().waitFor();
            await().until(() -> sandboxes.stream()
                    .allMatch(process -> process.info().command().isEmpty()));
        }
        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(data)))
                .isEqualTo("rwx------");
        try (RunningDemo second = RunningDemo.start(data)) {
            assertThat(second.announcement().get("accounts")).isEqualTo(accounts);
            assertThat(second.api("instructor").finishedReport(id).get("score").asDouble())
                    .isEqualTo(100);
        }
    }

    /** Fills in the starter from the page, and builds it with plain javac and jar. */
    private Path buildJar(Page page) throws IOException, InterruptedException {
        for (String name : List.of("Solution.java", "pathmark-api.jar")) {
            page.waitForDownload(() -> page.click("a:text-is('" + name + "')")).saveAs(folder.resolve(name));
        }
        Path source = folder.resolve("Solution.java");
        Files.writeString(
                source,
                Files.readString(source)
                        .replaceFirst("throw new UnsupportedOperationException\\(\\);", MISPLACED_WITH_BLANK));
        String tools = System.getProperty("java.home") + "/bin/";
        for (ProcessBuilder step : List.of(
                Shell.command(tools + "javac", "-cp", "pathmark-api.jar", "Solution.java"),
                Shell.command(tools + "jar", "cf", "solution.jar", "Solution.class", "Solution.java"))) {
            assertThat(Shell.run(step.directory(folder.toFile()))).isEqualTo(new Shell.Result(0, "", ""));
        }
        return folder.resolve("solution.jar");
    }
}
