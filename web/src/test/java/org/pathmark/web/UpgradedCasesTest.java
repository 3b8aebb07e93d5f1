package org.pathmark.web;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.EDITION;
import static org.pathmark.db.generated.Tables.RUN;

import java.io.ByteArrayInputStream;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.io.OutputStream;
import java.io.StringReader;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import java.util.zip.GZIPInputStream;
import java.util.zip.GZIPOutputStream;
import org.apache.commons.csv.CSVFormat;
import org.apache.commons.csv.CSVRecord;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Bundle;
import org.pathmark.db.Engine;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Postgres;
import org.pathmark.db.PostgresEngine;
import org.pathmark.db.Restore;
import org.pathmark.db.generated.tables.records.EditionRecord;
import org.pathmark.installation.Installation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.ObjectMapper;
import tools.jackson.databind.node.ArrayNode;

/**
 * Restores a released backup in which two of Ana's cases have other names, as if her release had had other cases than
 * this one. Bo's report is as it was released.
 */
class UpgradedCasesTest {
    private static final Path RELEASE = Path.of("src/test/resources/released/0.1.0");
    private static final String HW1 = "/courses/released/assignments/hw1";

    /** Ana passed the case that this takes the place of. Bo, who has no A*, fails it. */
    private static final String NEW_CASE = "aStar/trap/diamond";

    private static final String OLD_CASE = "aStar/trap/lozenge";

    /** Both passed this one. */
    private static final String NEW_EASY_CASE = "heuristic/values/pile";

    private static final String OLD_EASY_CASE = "heuristic/numbers/pile";

    private static Server server;
    private static Client browser;
    private static Client api;
    private static JsonNode answers;

    @BeforeAll
    static void upgrade(@TempDir Path folder) throws IOException {
        Bundle backup = Bundle.read(RELEASE.resolve("backup.zip"));
        String reports = rewriteAnas(
                backup.text("report.json").orElseThrow(),
                report -> report.replace('"' + NEW_CASE + '"', '"' + OLD_CASE + '"')
                        .replace('"' + NEW_EASY_CASE + '"', '"' + OLD_EASY_CASE + '"')
                        .replaceFirst("\"version\":\"[^\"]*\"", "\"version\":\"1-older\""));
        Path file = Files.write(
                folder.resolve("backup.zip"),
                backup.with(Stream.of(Bundle.file("report.json", reports))).zip());
        Path data = folder.resolve("data");
        Engine engine = Boolean.getBoolean("campus.postgres")
                ? new PostgresEngine(Postgres.get().newDatabase(), data)
                : new H2Engine(data);
        Restore.into(engine, file);
        server = new Server(new Installation(engine, System.getenv(), Clock.systemUTC(), 0));
        JsonNode released = Client.json(Files.readString(RELEASE.resolve("answers.json")));
        answers = released.get("answers");
        Client anonymous = new Client(server.serve(0), Map.of());
        api = anonymous.bearing(released.get("token").asString());
        browser = anonymous.inSession(
                anonymous.fill("/sign-in", "login", released.get("login").asString(), "password", Campus.PASSWORD));
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    /** A table is its columns' names and then its rows, each an array. */
    private static String rewriteAnas(String table, UnaryOperator<String> change) throws IOException {
        StringBuilder rewritten = new StringBuilder();
        ObjectMapper json = new ObjectMapper();
        for (JsonNode row :
                json.readValues(json.createParser(table), JsonNode.class).readAll()) {
            if (row.get(0).asLong(0) == 1) {
                String report = new String(
                        new GZIPInputStream(new ByteArrayInputStream(row.get(3).binaryValue())).readAllBytes(), UTF_8);
                ByteArrayOutputStream packed = new ByteArrayOutputStream();
                try (OutputStream out = new GZIPOutputStream(packed)) {
                    out.write(change.apply(report).getBytes(UTF_8));
                }
                ((ArrayNode) row).set(3, packed.toByteArray());
            }
            rewritten.append(row).append('\n');
        }
        return rewritten.toString();
    }

    @Test
    void eachGradedRunKnowsItsVersionAndWhatItsCasesWereWorth() {
        EditionRecord version = server.database()
                .reads()
                .fetchSingle(EDITION, EDITION.COURSE_ID.eq("released"), EDITION.ASSIGNMENT_ID.eq("hw1"));
        assertThat(version.getVisibleMaxScore()).isLessThan(version.getMaxScore());
        assertThat(server.database().reads().fetch(RUN, RUN.SUBMISSION_ID.le(2L)))
                .hasSizeGreaterThan(1)
                .allSatisfy(run -> {
                    assertThat(run.getVersion())
                            .isEqualTo(run.getSubmissionId() == 1 ? "1-older" : "1-6bd741a307bf7454");
                    assertThat(run.getMaxScore()).isEqualTo(100);
                    assertThat(run.getVisibleMaxScore()).isEqualTo(version.getVisibleMaxScore());
                });
    }

    @Test
    void gradesStayAsTheyWere() {
        String gradebook = "/api/courses/released/gradebook.csv";
        assertThat(api.get(gradebook).body()).isEqualTo(answers.get(gradebook).asString());
    }

    @Test
    void aNewCaseReadsNotRunAndADroppedOneShowsWhatWasStored() {
        Document page = browser.page(HW1 + "/grades");
        assertThat(List.of(cell(page, "ana", NEW_CASE), cell(page, "ana", OLD_CASE)))
                .containsExactly("not run", "✓");
        assertThat(List.of(cell(page, "bo", NEW_CASE), cell(page, "bo", OLD_CASE)))
                .containsExactly("✗", "not run");
        assertThat(cell(page, "cy", NEW_CASE)).isEmpty();
    }

    private static String cell(Document page, String student, String id) {
        int column = page.select("thead th").eachText().indexOf(id);
        Element row = page.selectFirst("tbody tr:has(th:matches(^" + student + "$))");
        return row.child(column).text();
    }

    @Test
    void theCsvSaysTheSame() throws IOException {
        String path = "/api" + HW1 + "/grades.csv";
        List<CSVRecord> before = rows(answers.get(path).asString());
        List<CSVRecord> after = rows(api.get(path).body());
        assertThat(after.get(0).get(NEW_CASE)).isEqualTo("not run");
        assertThat(after.get(0).get(OLD_CASE)).isEqualTo(before.get(0).get(NEW_CASE));
        assertThat(after.get(1).get(NEW_CASE)).isEqualTo("0");
        assertThat(after.get(2).get(NEW_CASE)).isEmpty();
    }

    private static List<CSVRecord> rows(String csv) throws IOException {
        return CSVFormat.RFC4180
                .builder()
                .setHeader()
                .get()
                .parse(new StringReader(csv))
                .getRecords();
    }

    @Test
    void staffAreToldOfAnasUploadAloneThoughBosKeyWasBuiltAgainToo() {
        for (String page : List.of("/grades", "/insights")) {
            assertThat(browser.page(HW1 + page).select("#case-changes").text())
                    .startsWith("1 upload was graded with other cases than today's. Not run: " + NEW_EASY_CASE + ", "
                            + NEW_CASE + ". No longer in the assignment: " + OLD_EASY_CASE + ", " + OLD_CASE + ".")
                    .contains("A regrade would apply today's cases");
        }
    }

    @Test
    void aPassRateCountsOnlyTheUploadsThatRanTheCase() {
        Document page = browser.page(HW1 + "/insights");
        assertThat(rate(page, NEW_CASE)).isEqualTo("0%");
        assertThat(rate(page, "aStar/trap/fan")).isEqualTo("50%");
        assertThat(page.select("#rates a").eachText()).doesNotContain(OLD_CASE, OLD_EASY_CASE);
    }

    private static String rate(Document page, String id) {
        return page.selectFirst("#rates a:matchesOwn(^" + id + "$) ~ .number").text();
    }
}
