package org.pathmark.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.microsoft.playwright.Page;
import java.io.IOException;
import java.net.URI;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.regex.MatchResult;
import java.util.regex.Pattern;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.parser.Parser;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Catalog;
import org.pathmark.engine.ReportJson;
import org.pathmark.export.Example;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Verdict;
import org.pathmark.sandbox.Jars;
import tools.jackson.databind.JsonNode;

/** Instructors publish, and students check themselves, all outside the checkout. */
@Tag("drill")
class PublishingIT {
    private static final Pattern LISTING = Pattern.compile("(?s)\\n`([\\w./]+)`:\\n\\n```\\w*\\n(.*?)```");

    /** A heuristic that overestimates, and an A* that tests the goal too early. Annealing is left unwritten. */
    private static final List<String> BODIES = List.of("return problem.isGoal(state) ? 0 : 2;", """
            record Node<T>(List<T> path, double g, double f) {}
            var open = new java.util.PriorityQueue<Node<S>>(java.util.Comparator.comparingDouble(Node::f));
            var closed = new java.util.HashSet<S>();
            for (var node = new Node<>(List.of(problem.start()), 0, 0); node != null; node = open.poll()) {
                S state = node.path().get(node.path().size() - 1);
                for (var step : closed.add(state) ? problem.successors(state) : List.<org.pathmark.api.Step<S>>of()) {
                    var path = new java.util.ArrayList<>(node.path());
                    path.add(step.state());
                    if (problem.isGoal(step.state())) return Optional.of(path);
                    open.add(new Node<>(path, node.g() + step.cost(), node.g() + step.cost() + heuristic.estimate(step.state())));
                }
            }
            return Optional.empty();
            """);

    private static RunningDemo demo;

    @TempDir
    Path folder;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException {
        demo = RunningDemo.start(data.resolve("data"));
    }

    @AfterAll
    static void stop() {
        demo.close();
    }

    private static String succeed(ProcessBuilder command) throws IOException, InterruptedException {
        Shell.Result result = Shell.run(command);
        assertThat(result.exitCode()).as(result.out() + result.err()).isZero();
        return result.out();
    }

    private static String maven(Path project) throws IOException, InterruptedException {
        return succeed(Shell.command("mvn", "--batch-mode", "package").directory(project.toFile()));
    }

    private Path tutorialProject() throws IOException, InterruptedException {
        Path project = folder.resolve("my assignments/pancakes");
        succeed(Shell.pathmark("assignment", "new", project));
        List<MatchResult> listings = LISTING.matcher(Files.readString(Shell.ROOT.resolve("docs/authoring.md")))
                .results()
                .toList();
        assertThat(listings)
                .hasSize(6)
                .allSatisfy(listing ->
                        assertThat(project.resolve(listing.group(1))).content().endsWith(listing.group(2)));
        long lines = 0;
        for (String file : Example.FILES.stream()
                .filter(path -> path.matches(".*(pancakes/|Assignment).*"))
                .toList()) {
            lines += Files.readAllLines(project.resolve(file)).stream()
                    .filter(line -> !line.isBlank())
                    .count();
        }
        assertThat(lines).as("the lines of a new domain, imports included").isLessThan(100);
        return project;
    }

    @Test
    void theTutorialIsPublishedAndItsKitGivesTheServersVerdicts() throws IOException, InterruptedException {
        Path project = tutorialProject();
        Files.writeString(
                Files.createDirectories(project.resolve("src/main/resources/pancakes"))
                        .resolve("sizes.txt"),
                "1 2 3");
        maven(project);
        try (Chromium browser = new Chromium()) {
            Page instructor = browser.signIn(demo, "instructor");
            instructor.click("h2 a");
            instructor.getByText("Publish an assignment").click();
            instructor.setInputFiles("input[type=file]", project.resolve("target/assignment.jar"));
            Chromium.snap(instructor, "publish");
            instructor.getByText("Validate and publish").click();
            assertThat(instructor.textContent("#progress .notice:not([hx-get])"))
                    .contains("Published pancakes as version 1");
            Chromium.snap(instructor, "validation");

            Page student = browser.signIn(demo, "student");
            student.getByText("Pancake sorting").click();
            assertThat(student.textContent("main"))
                    .contains("heuristic: 40 points", "/** What students write. */", "record Pile");
            assertThat(student.evaluate("document.querySelector('article img').naturalWidth"))
                    .isEqualTo(260);
            Chromium.snap(student, "handout");
            Bundle.read(student.waitForDownload(
                                    () -> student.getByText("starter kit").click())
                            .path())
                    .writeTo(folder);
            Path kit = folder.resolve("pancakes");
            assertThat(Bundle.read(kit.resolve("lib/pathmark-api.jar")).text("pancakes/sizes.txt"))
                    .contains("1 2 3");
            Path source = kit.resolve("src/main/java/Solution.java");
            for (String body : BODIES) {
                Files.writeString(
                        source,
                        Files.readString(source).replaceFirst("throw new UnsupportedOperationException\\(\\);", body));
            }
            maven(kit);
            student.setInputFiles("input[type=file]", kit.resolve("target/solution.jar"));
            student.getByText("Upload and grade").click();
            student.waitForSelector("#score");

            Report report = ReportJson.read(demo.api("student")
                    .get("/api" + URI.create(student.url()).getPath())
                    .body());
            Document tests = Jsoup.parse(
                    Files.readString(kit.resolve("target/surefire-reports/TEST-VisibleCasesTest.xml")),
                    Parser.xmlParser());
            assertThat(report.cases())
                    .hasSameSizeAs(tests.select("testcase"))
                    .extracting(CaseResult::verdict)
                    .contains(Verdict.PASSED, Verdict.FAILED, Verdict.NOT_IMPLEMENTED);
            assertThat(tests.select("failure").eachAttr("message"))
                    .isEqualTo(report.failures().stream()
                            .map(result -> result.verdict() + " " + result.id() + ": "
                                    + result.explanation().collect(joining("\n")))
                            .toList());
        }
    }

    @Test
    void aBuiltInIsSetUpInTheBrowserAndAFailedVersionChangesNothing() throws IOException, InterruptedException {
        String uploads = "/api/courses/demo/assignments/routes/submissions";
        Upload.InMemory wrong = Catalog.read(Jars.installed().builtin())
                .find("routes")
                .orElseThrow()
                .sample("NeverReopens")
                .jar();
        try (Chromium browser = new Chromium()) {
            Page page = browser.signIn(demo, "instructor");
            page.click("h2 a");
            page.getByText("Publish an assignment").click();
            page.getByText("Route finding").click();
            page.getByLabel("uniformCost").fill("10");
            page.getByLabel("A failed case shows").selectOption("verdicts");
            page.setInputFiles(
                    "input[name=visible]",
                    Files.writeString(folder.resolve("campus.csv"), "From;To;Minutes\nGate;Hall;2,5\nHall;Lab;4"));
            Chromium.snap(page, "settings");
            page.getByText("Validate and publish").click();
            page.getByText("Open the assignment").click();
            long id = Client.json(demo.api("student").upload(uploads, wrong).body())
                    .get("id")
                    .asLong();
            JsonNode own = demo.api("student").finishedReport(id);
            assertThat(own.toString())
                    .contains("aStar/optimal/own-campus", "does not show why")
                    .doesNotContain("never-reopens");
            assertThat(demo.api("ta").finishedReport(id).toString())
                    .contains("never-reopens", "\"maxScore\":80.0", "\"version\":\"1-");

            page.getByText("New version").click();
            page.setInputFiles(
                    "input[name=hidden]", Files.writeString(folder.resolve("bad.csv"), "from,to,km\nA,B,far"));
            page.getByText("Validate and publish").click();
            assertThat(page.textContent(".notice.bad")).contains("Nothing was published", "bad.csv, line 2");
            page.navigate(demo.url() + "/courses/demo/assignments/routes");
            assertThat(page.textContent("h1")).contains("80 points, version 1");

            ProcessBuilder publish =
                    Shell.pathmark("assignment", "publish", "routes", "--server", demo.url(), "--course", "demo");
            publish.environment().put("PATHMARK_TOKEN", demo.account("ta", "token"));
            assertThat(Shell.run(publish).err()).contains("403", "instructors");
            publish.environment().put("PATHMARK_TOKEN", demo.account("instructor", "token"));
            assertThat(succeed(publish)).contains("Reference must score 100%", "Published routes as version 2.");
            String rerun = Client.location(demo.api("ta").fill("/api/submissions/" + id + "/reruns"));
            demo.api("ta").finished(rerun);
            demo.api("ta").fill(rerun + "/apply");
            assertThat(demo.api("student").finishedReport(id))
                    .as("a submission keeps its version")
                    .isEqualTo(own);
        }
    }
}
