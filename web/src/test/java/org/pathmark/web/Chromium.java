package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Browser;
import com.microsoft.playwright.BrowserType;
import com.microsoft.playwright.Page;
import com.microsoft.playwright.Playwright;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;

/** The system's Chromium. Screenshots go to target/screenshots, and closing it checks that the console stayed empty. */
final class Chromium implements AutoCloseable {
    private static final Duration PATIENCE = Duration.ofMinutes(2);

    private final Playwright playwright =
            Playwright.create(new Playwright.CreateOptions().setEnv(Map.of("PLAYWRIGHT_SKIP_BROWSER_DOWNLOAD", "1")));
    private final Browser browser;
    private final List<String> console = new ArrayList<>();

    Chromium() throws IOException, InterruptedException {
        String program = Shell.run(Shell.command(
                        "sh", "-c", "command -v chromium || command -v chromium-browser || command -v google-chrome"))
                .out()
                .strip();
        browser = playwright.chromium().launch(new BrowserType.LaunchOptions().setExecutablePath(Path.of(program)));
    }

    /** Opens an address in a browser profile of its own. */
    Page open(String url) {
        Page page = browser.newPage(new Browser.NewPageOptions().setViewportSize(1000, 700));
        page.setDefaultTimeout((double) PATIENCE.toMillis());
        page.onConsoleMessage(message -> console.add(message.text()));
        page.onPageError(console::add);
        page.navigate(url);
        return page;
    }

    Page signIn(RunningDemo demo, String role) {
        Page page = open(demo.url());
        page.getByLabel("Login").fill(demo.account(role, "login"));
        page.getByLabel("Password").fill(demo.account(role, "password"));
        page.click("button");
        page.waitForSelector("text=Your courses");
        return page;
    }

    static void snap(Page page, String name) {
        page.waitForLoadState();
        page.screenshot(
                new Page.ScreenshotOptions().setFullPage(true).setPath(Path.of("target/screenshots", name + ".png")));
    }

    @Override
    public void close() {
        playwright.close();
        assertThat(console).isEmpty();
    }
}
