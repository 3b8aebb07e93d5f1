package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Catalog;
import org.pathmark.catalog.Coursework;
import org.pathmark.intake.Upload;
import org.pathmark.sandbox.Jars;

/** How long a student, or a script, waits. */
class LatencyBenchmark {
    private static final int WARM_UP = 10;
    private static final int MEASURED = 30;
    private static final Duration IDLE = Duration.ofMillis(800);

    @TempDir
    Path folder;

    @Test
    void overHttp() throws Exception {
        try (RunningDemo demo = RunningDemo.start(folder.resolve("data"))) {
            Client student = demo.api("student");
            Path source = Shell.ROOT.resolve(
                    "assignments/builtin/src/main/java/org/pathmark/builtin/informed/right/DecreaseKey.java");
            Map<String, Upload.InMemory> uploads = new LinkedHashMap<>();
            uploads.put("reference jar", Samples.jar("Reference"));
            uploads.put("jar that scans its queue and prints", Samples.jar("right.DecreaseKey"));
            uploads.put(
                    "the same from source",
                    Samples.text(
                            "DecreaseKey.java",
                            Files.readString(source).replaceAll("import org.jspecify.*|@Nullable", "")));
            for (Map.Entry<String, Upload.InMemory> upload : uploads.entrySet()) {
                Stopwatch.report(
                        "upload to report, " + upload.getKey(),
                        WARM_UP,
                        MEASURED,
                        IDLE,
                        () -> assertThat(student.finishedReport(student.submit(upload.getValue()))
                                        .get("status")
                                        .asText())
                                .isEqualTo("graded"));
            }
        }
    }

    @Test
    void onTheCommandLine() throws Exception {
        for (Coursework coursework : Catalog.read(Jars.installed().builtin()).all()) {
            Path jar = Shell.save(folder, coursework.sample("Reference").jar());
            Stopwatch.report(
                    "cold grade, " + coursework.id(),
                    1,
                    5,
                    Duration.ZERO,
                    () -> assertThat(Shell.run(Shell.pathmark("grade", "--assignment", coursework.id(), jar))
                                    .out())
                            .contains("100 / 100"));
        }
        List<Object> batch = new ArrayList<>(List.of("grade", "--json", "--assignment", "informed-search"));
        batch.addAll(Collections.nCopies(100, Shell.save(folder, Samples.jar("Reference"))));
        Stopwatch.report(
                "100 jars in one grade",
                0,
                1,
                Duration.ZERO,
                () -> assertThat(Shell.run(Shell.pathmark(batch.toArray())).out())
                        .hasLineCount(100));
    }
}
