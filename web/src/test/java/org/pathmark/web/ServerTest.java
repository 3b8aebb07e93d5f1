package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.nio.file.Path;
import java.time.Clock;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.engine.ReportJson;
import org.pathmark.installation.Demo;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import tools.jackson.databind.JsonNode;

/** The demo course over real HTTP, with H2 and real sandboxes behind it. */
class ServerTest {
    private static final String GRADEBOOK = "/api/courses/demo/gradebook.csv";

    private static Server server;
    private static Map<String, Demo.SignIn> accounts;
    private static Client anonymous;

    @BeforeAll
    static void start(@TempDir Path data) throws IOException, InterruptedException {
        server = Server.open(data, System.getenv(), Clock.systemUTC());
        Demo demo = server.demo();
        accounts = demo.prepare(data);
        anonymous = new Client(server.serve(0), Map.of());
        demo.awaitSamples();
    }

    @AfterAll
    static void stop() throws IOException {
        server.close();
    }

    private static Client api(String role) {
        return anonymous.bearing(accounts.get(role).token());
    }

    private static HttpResponse<String> signIn(String role, String more) {
        return anonymous.post(
                "/sign-in",
                "login=" + accounts.get(role).login().toUpperCase(Locale.ROOT) + "&password="
                        + accounts.get(role).password() + more);
    }

    private static Client browser(String role) {
        return anonymous.inSession(signIn(role, ""));
    }

    private static String gradebookRow(String role) {
        return api("instructor")
                .get(GRADEBOOK)
                .body()
                .lines()
                .filter(line -> line.startsWith(accounts.get(role).login()))
                .findFirst()
                .orElseThrow();
    }

    @Test
    void theDemoClassIsReallyGraded() {
        assertThat(api("ta").get(GRADEBOOK).body().lines())
                .startsWith("login,name,student id,section,informed-search")
                .contains(
                        "placeholder-1,Placeholder 1,,A,100",
                        "placeholder-2,Placeholder 2,,B,100",
                        "placeholder-3,Placeholder 3,,A,73.2",
                        "placeholder-6,Placeholder 6,,B,0");
    }

    @Test
    void aStudentLearnsOnlyTheNumberAndWeightOfHiddenCases() throws IOException {
        long id = api("student").submit(Samples.jar("wrong.NeverCools"));
        JsonNode own = api("student").finishedReport(id);
        JsonNode staffs = api("ta").finishedReport(id);
        assertThat(own.findValuesAsString("hidden")).containsOnly("false");
        assertThat(own.get("cases").size() + own.at("/withheld/cases").asInt())
                .isEqualTo(staffs.get("cases").size());
        assertThat(own.get("maxScore").asDouble() + own.at("/withheld/maxScore").asDouble())
                .isCloseTo(100, within(1e-9));
        assertThat(own.get("score").asDouble()).isLessThan(staffs.get("score").asDouble());
        Client student = browser("student");
        for (String path : List.of("/submissions/" + id, "/courses/demo/assignments/informed-search", "/")) {
            // A chart's coordinates may be any number.
            assertThat(student.get(path).body().replaceAll(" d=\"[^\"]*\"", ""))
                    .doesNotContain("other-temperatures", staffs.get("score").asString());
        }
        assertThat(browser("ta").get("/submissions/" + id).body())
                .contains("other-temperatures", staffs.get("score").asString());
    }

    @Test
    void aRerunRunsTheFailedCasesAgainAndPoolsTheirEvidence() throws IOException {
        long id = api("student").submit(Samples.jar("wrong.PowerOfTwo"));
        Report before = ReportJson.read(api("ta").finishedReport(id).toString());
        assertThat(api("student").post("/api/submissions/" + id + "/reruns", "").statusCode())
                .isEqualTo(403);
        for (String decision : List.of("/discard", "/apply")) {
            HttpResponse<String> staged = api("ta").post("/api/submissions/" + id + "/reruns", "");
            assertThat(staged.statusCode()).isEqualTo(202);
            api("ta").finished(Client.location(staged));
            api("ta").fill(Client.location(staged) + decision);
        }
        Report after = ReportJson.read(api("ta").finishedReport(id).toString());
        assertThat(after.cases())
                .hasSameSizeAs(before.cases())
                .containsAll(before.cases().stream().filter(CaseResult::passed).toList());
        assertThat(after.failures().get(0).tally().get(1))
                .as("a discarded rerun's evidence too")
                .isEqualTo(3 * before.failures().get(0).tally().get(1));
        assertThat(browser("student").get("/submissions/" + id).body()).doesNotContain("Rerun");
    }

    @Test
    void aRejectedUploadLowersNoScore() throws IOException {
        Client student = api("otherStudent");
        student.finishedReport(student.submit(Samples.jar("Reference")));
        assertThat(student.finishedReport(student.submit(Samples.text("hw.pdf", "%PDF")))
                        .get("status")
                        .asString())
                .isEqualTo("rejected");
        assertThat(gradebookRow("otherStudent")).endsWith(",100");
    }

    @Test
    void severalSourcesAreOneSubmissionAndTheirTextStaysText() {
        Client student = browser("student");
        String starter = student.get("/courses/demo/assignments/informed-search/Solution.java")
                .body();
        String solution =
                starter.replaceFirst("throw new UnsupportedOperationException\\(\\);", "return Other.fail();");
        String other =
                "class Other { static int fail() { System.out.print(\"<b>out</b>\"); throw new Error(\"<b>message</b>\"); } }";
        long id = api("student").submit(Samples.text("Solution.java", solution), Samples.text("Other.java", other));
        assertThat(api("student").finishedReport(id).at("/cases/0/verdict").asString())
                .isEqualTo("crashed");
        long named = api("student").submit(Samples.text("C:/Users/<b>Größe.java", other));
        api("student").finishedReport(named);
        Document page = Jsoup.parse(student.get("/submissions/" + id).body());
        assertThat(page.text())
                .contains("<b>out</b>", "<b>message</b>", "<b>Größe.java")
                .doesNotContain("Users");
        assertThat(page.select("b")).isEmpty();
    }

    @Test
    void aVisitorIsSentToSignInAndAnAddressThatIsNoNumberIsNotFound() {
        assertThat(api("instructor").get("/api/submissions/none").statusCode()).isEqualTo(404);
        assertThat(anonymous.bearing("guess").get(GRADEBOOK).statusCode()).isEqualTo(401);
        assertThat(Client.location(anonymous.get("/submissions/1"))).isEqualTo("/sign-in?next=%2Fsubmissions%2F1");
    }

    @Test
    void signingInTakesTheRightPasswordAndLeadsOnlyToThisSite() {
        assertThat(anonymous
                        .post("/sign-in", "login=" + accounts.get("ta").login() + "&password=guess")
                        .headers()
                        .firstValue("Set-Cookie"))
                .isEmpty();
        assertThat(anonymous.post("/sign-in", "login=placeholder-1&password=").body())
                .contains("do not match");
        assertThat(signIn("ta", "&next=/submissions/1").headers().firstValue("Location"))
                .contains("/submissions/1");
        assertThat(signIn("ta", "&next=//example.org").headers().firstValue("Location"))
                .contains("/");
        assertThat(signIn("ta", "").headers().firstValue("Set-Cookie").orElseThrow())
                .contains("HttpOnly", "SameSite=Lax");
    }

    @Test
    void aFormFromAnotherSiteIsRefusedAndSigningOutEndsTheSession() {
        Client ta = browser("ta");
        assertThat(ta.with("Sec-Fetch-Site", "same-site").post("/sign-out", "").statusCode())
                .isEqualTo(403);
        assertThat(ta.with("Origin", "http://127.0.0.1:1").post("/sign-out", "").statusCode())
                .isEqualTo(403);
        assertThat(ta.get("/").statusCode()).isEqualTo(200);
        ta.with("Origin", ta.url()).post("/sign-out", "");
        assertThat(ta.get("/").statusCode()).isEqualTo(303);
    }

    @Test
    void anUploadThatIsMissingOrTooLargeIsRefused() {
        assertThat(api("student").post("/api" + Client.UPLOADS, "file=x").statusCode())
                .isEqualTo(400);
        HttpResponse<String> large = api("student")
                .upload("/api" + Client.UPLOADS, new Upload.InMemory("hw.jar", new byte[Upload.MOST_BYTES + 1]));
        assertThat(large.statusCode()).isEqualTo(413);
        assertThat(large.body()).contains("50 MiB");
    }
}
