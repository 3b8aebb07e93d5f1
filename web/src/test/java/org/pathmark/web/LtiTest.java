package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.awaitility.Awaitility.await;

import com.nimbusds.jose.JOSEException;
import com.nimbusds.jose.jwk.gen.RSAKeyGenerator;
import com.nimbusds.jwt.JWTClaimsSet;
import java.net.http.HttpResponse;
import java.time.Duration;
import java.time.Instant;
import java.util.Date;
import java.util.List;
import java.util.Map;
import java.util.function.UnaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.AfterAll;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.pathmark.course.Show;
import tools.jackson.databind.JsonNode;

class LtiTest {
    private static Campus campus;
    private static Course course;
    private static StrictLms lms;
    private static Launches launches;

    @BeforeAll
    static void connectACourse() throws Exception {
        campus = Campus.get();
        course = campus.courseOf("lti", "known", "ta");
        course.importRoster(
                "login,name,email,student id\nlti-by-id,By Id,,0042\nlti-by-mail,By Mail,mail@example.edu,\nlti-gone,Gone,,\nlti-twice,Twice,,\n",
                Map.of());
        lms = new StrictLms(campus.anonymous.url());
        launches = new Launches(campus, lms);
        lms.register(campus.browser(Campus.ADMIN));
        lms.add("prof", "", "", "#Instructor");
        lms.add("early", "", "", "#Learner");
        assertThat(launches.launch("early", "new").body()).contains("has not connected this course");
        launches.connect(course, "hw1");
    }

    @AfterAll
    static void disconnect() {
        course.prof().fill(course.path() + "/lms/disconnect");
        lms.close();
    }

    @AfterEach
    void beHonestAgain() {
        lms.forgery = claims -> claims;
        lms.signer = lms.key;
    }

    private static String loginOf(Client browser) {
        return browser.page("/account").selectFirst("h1 .muted").text();
    }

    @Test
    void aLaunchWithAnythingWrongIsRefusedAndSaysWhat() throws JOSEException {
        lms.add("forger", "", "", "#Learner");
        Map<String, UnaryOperator<JWTClaimsSet.Builder>> forgeries = Map.of(
                "audience", claims -> claims.audience("another-tool"),
                "nonce", claims -> claims.claim("nonce", "another"),
                "deployment id, elsewhere", claims -> claims.claim(StrictLms.CORE + "deployment_id", "elsewhere"),
                "Expired",
                        claims -> claims.expirationTime(Date.from(Instant.now().minusSeconds(600))),
                "issuer", claims -> claims.issuer("https://lms.example.edu"),
                "not LTI 1.3.0", claims -> claims.claim(StrictLms.CORE + "version", "1.1"),
                "neither opens a link", claims -> claims.claim(StrictLms.CORE + "resource_link", null),
                "names no course", claims -> claims.claim(StrictLms.CORE + "context", null),
                "another tool", claims -> claims.claim("azp", "another-tool"));
        forgeries.forEach((reason, forgery) -> {
            lms.forgery = forgery;
            HttpResponse<String> refusal = launches.launch("forger", "0");
            assertThat(refusal.statusCode()).as(reason).isEqualTo(400);
            assertThat(refusal.body()).contains(reason).doesNotContain("ticket");
        });
        beHonestAgain();
        lms.signer = new RSAKeyGenerator(2048).generate();
        assertThat(launches.launch("forger", "0").body()).contains("Invalid signature");
        assertThat(campus.anonymous
                        .get("/lti/login?iss=https://lms.example.edu&login_hint=x")
                        .body())
                .contains("not registered");
        assertThat(course.prof().page(course.path() + "/people").text()).doesNotContain("forger");
        lms.users.remove("forger");
    }

    @Test
    void aLaunchAndItsTicketEachWorkOnceAndNeedNoCookie() {
        Object[] answer = launches.answer("early", "0");
        HttpResponse<String> door = campus.anonymous.attempt("/lti/launch", answer);
        assertThat(door.headers().allValues("Set-Cookie")).isEmpty();
        assertThat(campus.anonymous.attempt("/lti/launch", answer).body()).contains("has been used");
        assertThat(campus.anonymous.attempt("/lti/enter", "ticket", answer[1]).statusCode())
                .isEqualTo(400);
        assertThat(Client.location(launches.enter(door))).isEqualTo(course.assignment("hw1"));
        assertThat(launches.enter(door).body()).contains("has been used");
        assertThat(launches.launch("early", "new").body())
                .contains("Only the course")
                .doesNotContain("JWT");
    }

    @Test
    void anAddressTakesNoAccountOverAndAnObserverGetsNoPlace() {
        lms.add("eager", "", "lti-gone", "#Learner");
        assertThat(launches.launch("eager", "0").body()).contains("fetch the roster");
        lms.users.remove("eager");
        lms.add("helper", "", "", "#Instructor", "/Instructor#TeachingAssistant");
        assertThat(launches.signedIn("helper").get(course.path() + "/gradebook").statusCode())
                .isEqualTo(200);
        assertThat(launches.signedIn("helper").get(course.path() + "/settings").statusCode())
                .isEqualTo(403);
        lms.add("parent", "", "", "#Mentor");
        assertThat(launches.launch("parent", "0").statusCode()).isEqualTo(403);

        lms.add("claimant", "lti-known", "", "#Learner");
        HttpResponse<String> asked = launches.enter(launches.launch("claimant", "0"));
        assertThat(course.browser("known").attempt(Client.location(asked)).body())
                .as("a forwarded address")
                .contains("not begun in this browser");
        assertThat(Launches.following(course.browser("ta"), asked)
                        .attempt(Client.location(asked))
                        .statusCode())
                .isEqualTo(403);
        Launches.following(course.browser("known"), asked).fill(Client.location(asked));
        Client launched = launches.signedIn("claimant");
        assertThat(loginOf(launched)).isEqualTo("lti-known");
        Client holder = course.browser("known");
        holder.fill(
                "/account/disconnect",
                "issuer",
                holder.page("/account").selectFirst("[name=issuer]").val());
        assertThat(launched.get("/account").statusCode()).isEqualTo(303);
        assertThat(Client.location(launches.enter(launches.launch("claimant", "0"))))
                .startsWith("/lti/connect/");
    }

    @Test
    void theRosterIsReadFromAllPagesOrNotAtAll() {
        lms.add("by-mail", "Mail@example.edu", "", "#Learner");
        lms.add("by-id", "", "42", "#Learner");
        lms.add("rival-1", "lti-twice", "", "#Learner");
        lms.add("rival-2", "", "lti-twice", "#Learner");
        IntStream.range(0, 4).forEach(at -> lms.add("new-" + at, "", "", "#Learner"));
        lms.users.put(
                "idle",
                new StrictLms.User("idle", "LMS idle", "", "", "Inactive", List.of(StrictLms.ROLES + "#Learner")));
        lms.outagesLeft.set(1);
        assertThat(course.prof()
                        .attempt(course.path() + "/lms/roster", "drop", "on")
                        .body())
                .contains("Nothing was changed", "503");
        assertThat(course.prof().page(course.path() + "/people?show=dropped").select("tbody a"))
                .isEmpty();
        assertThat(course.prof().fill(course.path() + "/lms/roster").body()).contains("0 dropped", "lti-gone");
        assertThat(course.prof().page(course.path() + "/people").text())
                .contains("LMS new-0", "LMS new-3")
                .doesNotContain("LMS idle", "LMS by-mail");
        assertThat(loginOf(launches.signedIn("by-mail"))).isEqualTo("lti-by-mail");
        assertThat(loginOf(launches.signedIn("by-id"))).isEqualTo("lti-by-id");
        assertThat(launches.launch("rival-1", "0").statusCode())
                .as("one of two who claim an account")
                .isEqualTo(403);
    }

    @Test
    void theLmsGetsWhatTheStudentSeesAndFollowsEveryChange() {
        campus.at("2027-02-01T09:00");
        lms.add("ana", "", "", "#Learner");
        Client ana = launches.signedIn("ana");
        lms.outagesLeft.set(1);
        String submission =
                Client.location(ana.upload(course.assignment("hw1") + "/submissions", Pancakes.scoring(100)));
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(course.browser("ta")
                                .page(course.path() + "/lms")
                                .select("#failures")
                                .text())
                        .contains("LMS ana", "503 Down for maintenance"));
        JsonNode report = Client.json(campus.anonymous
                .bearing(campus.secret(ana.fill("/account/tokens", "label", "tests")))
                .get("/api" + submission + "?wait")
                .body());
        String visible = Show.points(report.get("score").asDouble()) + "/"
                + Show.points(report.get("maxScore").asDouble());
        awaitScore(visible);
        assertThat(visible).doesNotContain("100");
        assertThat(lms.scores.get("0/ana").get("comment").asString()).contains("visible cases only");

        String student = course.assignment("hw1") + "/students/"
                + course.prof()
                        .page(course.path() + "/people?q=lms+ana")
                        .selectFirst("tbody a")
                        .attr("href")
                        .replaceAll(".*/", "");
        int before = lms.deliveries.get();
        course.prof().fill(student + "/override", "ruling", "set", "score", "77.5", "reason", "Placeholder");
        awaitScore("77.5/100");
        assertThat(course.prof().page(course.path() + "/lms").text()).contains("has partial grades for Pancakes hw1");
        assertThat(lms.scores.get("0/ana").at("/submission/submittedAt").asString())
                .isEqualTo("2027-02-01T14:00:00.000+00:00");
        assertThat(lms.scores.get("0/ana").findValuesAsString("new_submission")).containsExactly("false");
        course.prof().fill(student + "/override", "ruling", "excuse", "reason", "Placeholder");
        awaitScore("");
        assertThat(lms.deliveries.get()).isEqualTo(before + 2);

        course.prof().fill(course.path() + "/settings/archive", "archived", true);
        course.prof().fill(student + "/override", "ruling", "set", "score", "5", "reason", "Placeholder");
        campus.server.passback().run();
        assertThat(lms.deliveries.get()).as("while archived").isEqualTo(before + 2);
        course.prof().fill(course.path() + "/settings/archive", "archived", false);
        campus.server.passback().run();
        awaitScore("5/100");
        course.prof().fill(course.assignment("hw1") + "/remove");
        campus.server.passback().run();
        awaitScore("");
        course.prof().fill(course.assignment("hw1") + "/restore");
        campus.server.passback().run();
        awaitScore("5/100");

        course.markByHand("hw1", "report=15", "");
        course.prof().fill(course.assignment("hw1") + "/hidden", "release", true);
        course.api("ta").fill("/api" + student + "/marks", "item", "report", "score", 12);
        course.prof().fill(student + "/override", "ruling", "none", "reason", "Placeholder");
        awaitScore("100/115");
        assertThat(lms.scores.get("0/ana").get("gradingProgress").asString()).isEqualTo("PendingManual");
        course.prof().fill(course.assignment("hw1") + "/marks/release", "release", true);
        awaitScore("112/115");
        assertThat(lms.scores.get("0/ana").get("gradingProgress").asString()).isEqualTo("FullyGraded");
    }

    private static void awaitScore(String score) {
        await().atMost(Duration.ofMinutes(1))
                .untilAsserted(() -> assertThat(lms.score(0, "ana")).isEqualTo(score));
    }
}
