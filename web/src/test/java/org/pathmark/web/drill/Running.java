package org.pathmark.web.drill;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import java.io.File;
import java.io.IOException;
import java.time.Duration;
import java.util.concurrent.TimeUnit;
import org.pathmark.web.Client;
import org.pathmark.web.Shell;

/** A server or a worker, in a process of its own with a heap of 512 MiB. */
record Running(Process process, String url) implements AutoCloseable {
    static Running start(Object... arguments) throws IOException {
        ProcessBuilder command =
                Shell.pathmark(arguments).redirectError(ProcessBuilder.Redirect.appendTo(new File("target/drill.log")));
        command.environment().put("JDK_JAVA_OPTIONS", "-Xmx512m");
        command.environment().put("PATHMARK_PORT", "0");
        Process process = command.start();
        String line = process.inputReader(UTF_8).readLine();
        assertThat(line)
                .as("the first line of " + arguments[0] + "; see target/drill.log")
                .isNotNull();
        return new Running(process, line.replaceAll(".* ", ""));
    }

    Client staff() {
        return Cohort.client(url, Cohort.STAFF);
    }

    String gradebook() {
        return staff().get("/api" + Cohort.COURSE_PATH + "/gradebook.csv").body();
    }

    /** Returns how many uploads have no report yet, from the queue's page. */
    int pending() {
        return Integer.parseInt(staff().page(Cohort.COURSE_PATH + "/queue")
                .selectFirst(".tiles strong")
                .text());
    }

    void awaitIdle() {
        await().atMost(Duration.ofMinutes(40))
                .pollInterval(Duration.ofMillis(300))
                .ignoreExceptions()
                .until(() -> pending() == 0);
    }

    void signal(String name) throws IOException, InterruptedException {
        Shell.run(Shell.command("sh", "-c", "kill -" + name + " " + process.pid()));
    }

    void kill() {
        process.destroyForcibly().onExit().join();
    }

    @Override
    public void close() {
        process.destroy();
        process.onExit().completeOnTimeout(process, 90, TimeUnit.SECONDS).join();
        kill();
    }
}
