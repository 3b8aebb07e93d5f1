package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.intake.Upload;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Jdk;
import org.pathmark.wire.Entry;
import tools.jackson.databind.JsonNode;

class CommandLineIT {
    @TempDir
    Path folder;

    private static Shell.Result grade(Object... arguments) throws IOException, InterruptedException {
        return Shell.run(Shell.pathmark(
                Stream.concat(Stream.of("grade", "--assignment", "informed-search"), Arrays.stream(arguments))
                        .toArray()));
    }

    @Test
    void jsonIsOneReportALineInTheOrderGiven() throws IOException, InterruptedException {
        Path wrong = Shell.save(folder, Samples.jar("wrong.ConflictPerPair"));
        Path pdf = Shell.save(folder, Samples.text("my report.pdf", "%PDF"));
        Shell.Result result = grade("--json", wrong, pdf);
        assertThat(result.exitCode()).isEqualTo(1);
        List<JsonNode> reports = result.out().lines().map(Client::json).toList();
        assertThat(reports)
                .extracting(report -> report.get("submission").asString() + " "
                        + report.get("status").asString())
                .containsExactly(wrong + " graded", pdf + " rejected");
        assertThat(reports.get(0).get("score").asDouble()).isEqualTo(73.2);
        assertThat(reports.get(0).at("/cases/0").propertyNames())
                .startsWith("id", "verdict", "score", "maxScore", "message");
    }

    @Test
    @Tag("drill")
    void aCanvasDownloadIsGradedIntoItsOwnGradebook() throws IOException, InterruptedException {
        Path download = Shell.save(
                folder,
                Upload.zipOf(
                        "submissions.zip",
                        List.of(
                                new Entry(
                                        "ana_LATE_11_5001_hw.jar",
                                        Samples.jar("wrong.ConflictPerPair").content()),
                                new Entry(
                                        "stranger_13_5002_hw.jar",
                                        Samples.jar("Reference").content()))));
        String canvas = "Student,ID,Section,Informed search (7)\n    Points Possible,,,10.00\nAna,11,A,%s\nBen,12,A,\n";
        Path filled = folder.resolve("filled.csv");
        Shell.Result result = grade(
                "--json",
                "--roster",
                Files.writeString(folder.resolve("canvas.csv"), canvas.replace("%s", "")),
                "--export",
                filled,
                download);
        assertThat(result.out()
                        .lines()
                        .map(line -> Client.json(line).get("submission").asString()))
                .containsExactly("ana_11", "stranger_13");
        assertThat(result.err()).contains("Not matched: stranger_13", "Ben has no grade");
        assertThat(filled).hasContent(canvas.replace("%s", "7.32"));
    }

    @Test
    void theTextReportShowsTheWitnessOfTheCasesAskedFor() throws IOException, InterruptedException {
        Shell.Result result =
                grade("--case", "aStar/*/cheap-detour", Shell.save(folder, Samples.jar("wrong.GoalAtGeneration")));
        assertThat(result.exitCode()).isZero();
        assertThat(result.out())
                .contains("0 of 1 case passed", "Your path S → G costs 10, but S → A → B → G costs 6.")
                .doesNotContain("annealing");
    }

    @Test
    @Tag("drill")
    void eachReportIsAlsoAPageThatNeedsNoOtherFile() throws IOException, InterruptedException {
        Path jar = Shell.save(folder, Samples.jar("wrong.ChangesPriorityInPlace"));
        assertThat(grade("--html", folder.resolve("pages"), jar, jar).exitCode())
                .isZero();
        List<File> pages = List.of(folder.resolve("pages").toFile().listFiles());
        assertThat(pages).hasSize(2);
        Document page = Jsoup.parse(pages.get(0));
        assertThat(page.select("[src], link, [href]:not([href^=#])")).isEmpty();
        assertThat(page.select("#first .counterexample svg.trap .due")).hasSize(1);
        assertThat(page.select("#first .to-copy").text()).contains("@Test");
        assertThat(page.select(".state.bad svg text")).isNotEmpty();
        assertThat(page.select("script").html()).contains("data-steps");
    }

    @Test
    void wrongUsageExitsWithTwo() throws IOException, InterruptedException {
        for (Shell.Result result : List.of(
                grade(folder.resolve("absent.jar")),
                grade("--case", "nothing", folder),
                Shell.run(Shell.pathmark("grade", "--assignment", "unknown", folder)),
                Shell.run(Shell.pathmark()))) {
            assertThat(result.exitCode()).as(result.err()).isEqualTo(2);
            assertThat(result.out()).isEmpty();
        }
    }

    @Test
    void withNoSandboxNothingStartsAndTheMendIsShown() throws IOException, InterruptedException {
        Files.createSymbolicLink(folder.resolve("bwrap"), Path.of("/bin/false"));
        for (ProcessBuilder command : List.of(Shell.pathmark("demo", "--port", 0), Shell.pathmark("doctor"))) {
            command.environment().merge("PATH", folder.toString(), (path, first) -> first + ":" + path);
            Shell.Result result = Shell.run(command);
            assertThat(result.exitCode()).isEqualTo(3);
            assertThat(result.err()).contains("The sandbox did not start");
        }
    }

    /** Under root this also tries an ordinary user, on a copy of the jars in a folder that such a user can read. */
    @Test
    @Tag("drill")
    void everyGuaranteeHoldsOnEveryJdkForRootAndForOthers() throws IOException, InterruptedException {
        Path copy = Files.createDirectory(folder.resolve("a folder with spaces"));
        Shell.run(Shell.command(
                "cp",
                "-r",
                "target/pathmark-web.jar",
                "target/lib",
                Jars.installed().folder(),
                copy));
        Shell.run(Shell.command("chmod", "-R", "a+rX", folder));
        List<List<Object>> users = new ArrayList<>(List.of(List.of()));
        if (System.getProperty("user.name").equals("root")) {
            users.add(List.of("setpriv", "--reuid=54321", "--regid=54321", "--clear-groups"));
        }
        for (Jdk jdk : Jdk.installed()) {
            for (List<Object> user : users) {
                List<Object> words = new ArrayList<>(user);
                words.addAll(List.of(
                        "env",
                        "PATHMARK_JDK=" + jdk.home(),
                        jdk.home() + "/bin/java",
                        "-Dpathmark.lib=" + copy + "/sandbox",
                        "-jar",
                        copy + "/pathmark-web.jar",
                        "doctor"));
                Shell.Result result = Shell.run(Shell.command(words.toArray()).directory(copy.toFile()));
                assertThat(result.out())
                        .as("%s %s", words, result.err())
                        .contains("Java " + jdk.feature(), "The sandbox is sound.");
            }
        }
    }
}
