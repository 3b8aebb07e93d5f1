package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.ATTACHMENT;

import com.google.common.collect.Lists;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.http.HttpResponse;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathmark.catalog.Bundle;
import org.pathmark.db.Backup;
import org.pathmark.db.Database;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Restore;
import org.pathmark.db.StoredFiles;
import org.pathmark.intake.NamedFiles;
import org.pathmark.intake.Upload;
import org.pathmark.intake.UploadContents;
import org.pathmark.submit.Submit;
import org.pathmark.wire.Entry;

/** The files that an assignment asks for beside the code. */
class NamedFilesTest {
    private static final String FIRST = "%PDF-1.7 first";
    private static final String SECOND = "%PDF-1.7 second";

    private static Course course;
    private static String hw1;

    @BeforeAll
    static void enrol() throws IOException {
        course = Campus.get().courseOf("files", "ann", "bob", "cat", "dan", "eve", "fay", "gus", "hal", "ivy", "ta");
        hw1 = course.assignment("hw1");
        course.markByHand("hw1", "report=10", "report.pdf,results.csv");
        course.rules(
                "hw1",
                "due",
                "2027-02-10T23:59",
                "close",
                "2027-02-20T23:59",
                "penalty",
                10,
                "lateDays",
                0,
                "attempts",
                3);
    }

    @BeforeEach
    void beOnTime() {
        course.campus().at("2027-02-01T09:00");
    }

    /** Returns a zip of some paths and texts in turn, and then a solution that scores 40. */
    static Upload.InMemory solutionWith(String... pathsAndTexts) {
        return Upload.zipOf(
                "work.zip",
                Stream.concat(
                                entries(pathsAndTexts),
                                Stream.of(new Entry(
                                        "Solution.java", Pancakes.scoring(40).content())))
                        .toList());
    }

    private static Stream<Entry> entries(String... pathsAndTexts) {
        return Lists.partition(List.of(pathsAndTexts), 2).stream().map(file -> Bundle.file(file.get(0), file.get(1)));
    }

    private static HttpResponse<String> add(String name, String file, String text) {
        return course.api(name).upload("/api" + hw1 + "/files", Samples.text(file, text));
    }

    /** Returns the text of the report that counts, as a student downloads it. */
    private static String report(String name) {
        Element link = course.browser(name).page(hw1).selectFirst("#files .case > a:contains(report.pdf)");
        return link == null ? "" : course.browser(name).get(link.attr("href")).body();
    }

    private static String gradeWithFullMarks(String name) {
        course.api("ta").fill("/api" + course.student("hw1", name) + "/marks", "item", "report", "score", "none");
        course.api("ta").fill("/api" + course.student("hw1", name) + "/marks", "item", "report", "score", 10);
        return course.grades().get(name).split(",", -1)[0];
    }

    /** Each path is a PDF of its own, unless it is followed by = and its text. */
    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            report.pdf           | docs/Report.PDF                                        | Report.PDF
            report.pdf           | report (1).pdf; paper.pdf                              | report (1).pdf
            report.pdf           | smithann_LATE_123_45678_report-2.pdf; paper.pdf        | smithann_LATE_123_45678_report-2.pdf
            report.pdf           | report.pdf.pdf; paper.pdf                              | report.pdf.pdf
            lab report.pdf       | Lab_Report - Copy.pdf; paper.pdf                       | Lab_Report - Copy.pdf
            résumé.pdf           | re\u0301sume\u0301.pdf; paper.pdf                      | re\u0301sume\u0301.pdf
            report.pdf           | target/report.pdf; __MACOSX/._report.pdf; a/Report.pdf | Report.pdf
            report.pdf           | out/report.pdf                                         | report.pdf
            report.pdf           | report.pdf=%PDF-1; b/report.pdf=%PDF-1                 | report.pdf
            report.pdf           | AliceReport.pdf; paper.pdf                             | AliceReport.pdf
            report.pdf           | hw1.pdf; report.docx                                   | hw1.pdf
            report.pdf,proof.pdf | AnnProof.pdf; AnnReport.pdf                            | AnnReport.pdf, AnnProof.pdf
            fig.pdf,fig-1.pdf    | fig-1.pdf; fig.pdf                                     | fig.pdf, fig-1.pdf
            q1.pdf,q10.pdf       | AnnQ10.pdf; AnnQ1.pdf                                  | AnnQ1.pdf, AnnQ10.pdf
            answers.md           | README.md=a; src/main/resources/words.md=b             | ''
            report.pdf           | report.pdf; report (1).pdf                             | Different files could be report.pdf, so none is taken: report.pdf, report (1).pdf.*
            report.pdf           | a.pdf; b.pdf                                           | Different files could be report.pdf.*
            report.pdf,proof.pdf | report.pdf; a.pdf                                      | report.pdf, a.pdf is not taken: it could be proof.pdf or report.pdf.*
            report.pdf           | report.docx                                            | report.docx is not taken: the assignment asks for report.pdf.*
            report.pdf           | report.pdf=                                            | report.pdf is not taken: it is empty.*
            report.pdf           | report.pdf=Dear marker                                 | report.pdf is not taken: it is not a PDF file.*
            results.csv          | results.csv                                            | results.csv is not taken: it is a PDF, and not a CSV file.*
            """)
    void filesAreFoundAsPeopleNameThem(String asked, String paths, String expected) throws IOException {
        List<String> files = new ArrayList<>();
        for (String file : paths.split("; ", -1)) {
            files.addAll(file.contains("=") ? List.of(file.split("=", -1)) : List.of(file, "%PDF-1.7 " + file));
        }
        List<String> names = List.of(asked.split(",", -1));
        try (UploadContents contents = UploadContents.of(solutionWith(files.toArray(String[]::new)), names)) {
            NamedFiles named = NamedFiles.in(contents, names);
            String said = String.join(
                    ", ",
                    Stream.concat(named.found().stream().map(NamedFiles.Found::sentAs), named.reasons().stream())
                            .toList());
            if (expected.endsWith(".*")) {
                assertThat(said).startsWith(expected.replace(".*", ""));
            } else {
                assertThat(said).isEqualTo(expected);
            }
            assertThat(named.alone()).isFalse();
        }
    }

    @Test
    void aStudentIsToldWhatIsMissingAndAddsItWithNoAttemptLeft() {
        String large = FIRST + "x".repeat(300_000);
        Upload.InMemory work = solutionWith("AnnReport.pdf", large, "results.csv", "", "notes/plan.txt", "A <b>plan");
        course.send("ann", "hw1", work);
        course.send("ann", "hw1", work);
        String upload = "/submissions/" + course.send("ann", "hw1", work);
        Client ann = course.browser("ann");
        assertThat(ann.page(upload).select("#missing").text()).contains("Missing: results.csv", "it is empty");
        assertThat(ann.page(hw1).select("#files").text()).contains("as AnnReport.pdf", "results.csv missing", "empty");
        assertThat(course.api("ann").get("/api" + upload + "/report.txt").body())
                .contains("report.pdf is handed in, as AnnReport.pdf.\n", "Missing: results.csv.");
        assertThat(course.api("ann").get("/api" + upload).body()).contains("\"missingFiles\":[\"results.csv\"]");
        assertThat(report("ann")).isEqualTo(large);
        HttpResponse<String> plan = ann.get(ann.page(upload + "/source")
                .selectFirst("#documents a:contains(plan)")
                .attr("href"));
        assertThat(plan.body()).isEqualTo("A <b>plan");
        assertThat(plan.headers().allValues("Content-Disposition"))
                .containsExactly("attachment; filename=\"plan.txt\"");

        assertThat(course.offer("ann", "hw1", work).statusCode()).isEqualTo(429);
        assertThat(course.offer("ann", "hw1", Samples.text("Results (1).csv", "a,b"))
                        .body())
                .contains("Saved.", "results.csv is handed in, as Results (1).csv");
        assertThat(ann.upload(
                                hw1 + "/submissions",
                                Samples.text("report.pdf", SECOND),
                                Samples.text("results.csv", "a,b"))
                        .statusCode())
                .isEqualTo(303);
        assertThat(add("ann", "report.pdf", SECOND).body()).contains("Nothing has changed");
        Upload.InMemory word =
                Upload.zipOf("report.pdf", entries("word/document.xml", "<w/>").toList());
        assertThat(course.offer("ann", "hw1", word).body()).contains("Nothing was saved", "an office document");
        assertThat(report("ann")).isEqualTo(SECOND);
        Document staffs = course.browser("ta").page(course.student("hw1", "ann"));
        assertThat(staffs.select("#history tbody tr")).hasSize(3);
        assertThat(staffs.select("#files a")).hasSize(3);
        assertThat(ann.page(upload).select("#files").text()).doesNotContain("missing");

        course.campus().at("2027-02-21T09:00");
        assertThat(add("ann", "report.pdf", FIRST).statusCode()).isEqualTo(403);
        assertThat(course.browser("ann").page(hw1).select("#files form")).isEmpty();
    }

    @Test
    void onlyALateReportThatIsNewAndMeantTakesAPenalty() {
        course.send("bob", "hw1", solutionWith("report.pdf", FIRST));
        String shown = course.browser("bob")
                .page(hw1)
                .selectFirst("#files [name=cost]")
                .val();
        course.campus().at("2027-02-11T09:00");
        assertThat(add("bob", "report.pdf", FIRST).body()).contains("Nothing has changed");
        long late = course.send("bob", "hw1", solutionWith("report.pdf", SECOND));
        assertThat(course.browser("bob").page("/submissions/" + late).text())
                .contains("does not replace the earlier one");
        assertThat(report("bob")).isEqualTo(FIRST);
        assertThat(gradeWithFullMarks("bob")).isEqualTo("50");

        assertThat(course.browser("bob").page(hw1).select("#files").text()).contains("costs 10% of its mark");
        assertThat(course.browser("bob")
                        .upload(hw1 + "/files", Map.of("cost", shown), Samples.text("report.pdf", SECOND))
                        .statusCode())
                .isEqualTo(409);
        assertThat(report("bob")).isEqualTo(FIRST);
        assertThat(add("bob", "report.pdf", SECOND).body()).contains("1 day late, which costs 10%");
        assertThat(report("bob")).isEqualTo(SECOND);
        assertThat(gradeWithFullMarks("bob")).isEqualTo("49");
    }

    @Test
    void aGroupSharesItsFilesAndWhatLiesInAProjectReplacesNoneThatWasMeant() {
        course.prof().fill(hw1 + "/groups", "groups", "files-cat, files-dan");
        Upload.InMemory stale = solutionWith("report.pdf", FIRST);
        course.send("cat", "hw1", stale);
        course.campus().at("2027-02-01T09:01");
        add("dan", "report.pdf", SECOND);
        course.campus().at("2027-02-01T09:02");
        long again = course.send("cat", "hw1", stale);
        long guess = course.send("dan", "hw1", solutionWith("textbook.pdf", "%PDF-1.4"));
        Client cat = course.browser("cat");
        assertThat(cat.page("/submissions/" + again).text()).contains("it is an old copy");
        assertThat(cat.page("/submissions/" + guess).text()).contains("textbook.pdf is not taken");
        assertThat(List.of(report("cat"), report("dan"))).containsOnly(SECOND);

        String file = cat.page(hw1).selectFirst("#files a.name").attr("href");
        assertThat(course.browser("eve").get(file).statusCode()).isEqualTo(404);
        assertThat(course.prof().get(file.replace("hw1", "hw2")).statusCode()).isEqualTo(404);
        assertThat(course.browser("ta").get(file).headers().map())
                .containsEntry("content-disposition", List.of("attachment; filename=\"report.pdf\""))
                .containsEntry("x-content-type-options", List.of("nosniff"));
    }

    @Test
    void aWithdrawnUploadTakesItsReportWithIt() {
        course.campus().at("2027-02-11T09:00");
        Client eve = course.browser("eve");
        String offered = Client.location(
                eve.upload(hw1 + "/submissions", Map.of("cost", "0 0"), solutionWith("report.pdf", FIRST)));
        assertThat(report("eve")).isEqualTo(FIRST);
        eve.fill(offered + "/withdraw");
        assertThat(report("eve")).isEmpty();
    }

    @Test
    void aDownloadsReportsAreStagedWithOrWithoutCode() {
        String roster = "Student,ID,SIS Login ID\nfay,701,files-fay\ngus,702,files-gus\n";
        course.importRoster(roster, Map.of());
        course.campus().at("2027-02-15T09:00");
        Upload.InMemory zip = Upload.zipOf(
                "submissions.zip",
                entries(
                                "fay_701_9001_report-1.pdf",
                                FIRST,
                                "fay_701_9002_Solution.java",
                                new String(Pancakes.scoring(40).content(), UTF_8),
                                "gus_LATE_702_9003_Gus.pdf",
                                SECOND)
                        .toList());
        Document staged = course.download("hw1", Map.of(), zip);
        assertThat(staged.text()).contains("1 named file with no code", "gus: report.pdf, 1 day late");
        assertThat(List.of(report("fay"), report("gus"))).containsOnly("");
        course.apply(staged);
        assertThat(List.of(report("fay"), report("gus"))).containsExactly(FIRST, SECOND);
        assertThat(List.of(gradeWithFullMarks("fay"), gradeWithFullMarks("gus")))
                .containsExactly("50", "9");

        Document retimed =
                course.download("hw1", Map.of("onTime", "2027-02-09T12:00", "late", "2027-02-12T12:00"), zip);
        assertThat(retimed.text()).contains("would move 1 grade");
        course.apply(retimed);
        assertThat(course.prof().page(course.student("hw1", "gus")).select("#files a, #history"))
                .hasSize(1);
        assertThat(gradeWithFullMarks("gus")).isEqualTo("8");
    }

    @Test
    void theKitSendsNamedFilesAndNothingElse(@TempDir Path kit) throws Exception {
        Files.write(kit.resolve("Solution.java"), Pancakes.scoring(40).content());
        Files.writeString(kit.resolve("Report.pdf"), FIRST);
        Files.writeString(kit.resolve("salaries.csv"), "private");
        StringWriter said = new StringWriter();
        Submit command = new Submit(
                Map.of(
                        "PATHMARK_TOKEN",
                        course.api("hal").headers().get("Authorization").replace("Bearer ", "")),
                new PrintWriter(said),
                new PrintWriter(said));
        String address = course.campus().anonymous.url() + hw1;
        assertThat(command.run(kit, address)).as(said.toString()).isZero();
        assertThat(said.toString())
                .contains(
                        "Not in this folder: results.csv",
                        "Sending Report.pdf, Solution.java\n",
                        "Missing: results.csv");

        Path second = Files.writeString(kit.resolve("\"final\".pdf"), SECOND);
        assertThat(command.run(second, address)).isZero();
        assertThat(said.toString()).contains("Saved. No attempt was used", "as _final_.pdf");
        assertThat(report("hal")).isEqualTo(SECOND);
        assertThat(course.browser("hal").page(hw1).text()).contains("2 attempts left");
    }

    @Test
    void aBackupCarriesTheFiles(@TempDir Path folder) throws IOException {
        add("ivy", "report.pdf", "%PDF-1.7 kept");
        Path backup = folder.resolve("backup.zip");
        Backup.save(backup, course.campus().server.database()::backUp);
        Path data = Files.createDirectory(folder.resolve("data"));
        Restore.into(new H2Engine(data), backup);
        try (Database restored = Database.open(new H2Engine(data), Clock.systemUTC())) {
            String hash = restored.reads()
                    .fetchSingle(ATTACHMENT, ATTACHMENT.ACCOUNT_ID.eq(Long.valueOf(course.person("ivy"))))
                    .getContentHash();
            assertThat(StoredFiles.read(restored.reads(), hash)).asString(UTF_8).isEqualTo("%PDF-1.7 kept");
        }
    }
}
