package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.File;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** A new installation, from its first start to a student's first page. */
@Tag("drill")
class ServeIT {
    private static final String PASSWORD = "a placeholder password";

    @TempDir
    Path folder;

    private Process process;

    /** Starts the server, and returns the addresses in its first lines. */
    private List<String> serve(int lines, Object... options) throws IOException {
        process = Shell.pathmark(Stream.concat(Stream.of("serve", "--data", folder.resolve("data")), Stream.of(options))
                        .toArray())
                .redirectError(new File("target/serve.log"))
                .start();
        return process.inputReader(UTF_8)
                .lines()
                .limit(lines)
                .map(line -> line.replaceAll(".* ", ""))
                .toList();
    }

    @AfterEach
    void stop() {
        process.destroy();
        process.onExit().join();
    }

    @Test
    void theFirstAdministratorMakesACourseAndInvitesAStudentWhoStaysSignedInOverARestart()
            throws IOException, InterruptedException {
        List<String> printed = serve(2, "--port", 0);
        assertThat(new Client(printed.get(0), Map.of()).get("/api/openapi.json").body())
                .as("the description needs no library that only tests have")
                .contains("\"nullable\":true");
        try (Chromium browser = new Chromium()) {
            Page admin = browser.open(printed.get(1));
            admin.getByLabel("Login").fill("admin");
            admin.getByLabel("Full name").fill("Placeholder Admin");
            admin.getByLabel("New password").fill(PASSWORD);
            admin.click("button");
            admin.getByLabel("Id, for its address").fill("ai");
            admin.getByLabel("Title").fill("Placeholder course");
            Chromium.snap(admin, "admin");
            admin.click("text=Make the course");
            admin.click("a:text-is('People')");
            admin.waitForLoadState();
            admin.setInputFiles(
                    "[type=file]",
                    Files.writeString(
                            folder.resolve("class.csv"),
                            "First name;Last name;Email address\nZoë;Placeholder;zoe@example.edu"));
            assertThat(admin.textContent("#preview table")).contains("Zoë Placeholder", "New student");
            Chromium.snap(admin, "roster");
            admin.click("button:text-is('Import')");
            String link = Files.readString(admin.waitForDownload(() -> admin.click("text=Download invitation links"))
                            .path())
                    .strip()
                    .replaceAll("(?s).*,", "");

            Page student = browser.open(link);
            student.getByLabel("New password").fill(PASSWORD);
            student.click("button");
            student.waitForSelector("text=Placeholder course");
            assertThat(new Client("", Map.of()).get(printed.get(1)).statusCode())
                    .as("the first link, again")
                    .isEqualTo(404);

            stop();
            assertThat(serve(2, "--port", URI.create(printed.get(0)).getPort(), "--reset", "admin")
                            .get(1))
                    .contains("/welcome/");
            student.reload();
            assertThat(student.textContent("body")).contains("Zoë Placeholder", "No assignment is out yet");
        }
    }
}
