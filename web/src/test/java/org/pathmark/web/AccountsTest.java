package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Function;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import org.jsoup.nodes.Element;
import org.junit.jupiter.api.Test;

class AccountsTest {
    private final Campus campus = Campus.get();
    private final Client anonymous = campus.anonymous;

    AccountsTest() throws IOException {}

    private HttpResponse<String> signIn(Client from, String login, String password) {
        return from.attempt("/sign-in", "login", login, "password", password);
    }

    @Test
    void onceThereIsAnAdministratorNoLinkMakesAnother() {
        assertThat(campus.server.setupLink()).isEmpty();
        assertThat(anonymous
                        .attempt("/setup/guess", "login", "x", "name", "X", "password", Campus.PASSWORD)
                        .statusCode())
                .isEqualTo(404);
    }

    @Test
    void aResetLinkWorksOnceForThreeDaysAndShutsOutWhoeverHadTheAccount() throws IOException {
        Course course = campus.courseOf("reset", "ana");
        Supplier<String> link =
                () -> campus.secret(course.prof().fill(course.path() + "/people/" + course.person("ana") + "/link"));
        String stale = link.get();
        campus.at("2027-02-04T09:01");
        assertThat(anonymous.get(stale).statusCode()).isEqualTo(404);

        Client session = course.browser("ana");
        Client token = course.api("ana");
        String fresh = link.get();
        assertThat(anonymous.page(fresh).select("[autocomplete=username]").val())
                .isEqualTo("reset-ana");
        assertThat(anonymous.attempt(fresh, "password", "short").body()).contains("from 10 to 200");
        assertThat(anonymous
                        .inSession(anonymous.fill(fresh, "password", "another password"))
                        .get(course.path())
                        .statusCode())
                .isEqualTo(200);
        assertThat(anonymous.attempt(fresh, "password", "a third password").statusCode())
                .isEqualTo(404);
        assertThat(session.get(course.path()).statusCode()).isEqualTo(303);
        assertThat(token.get("/api/submissions/1").statusCode()).isEqualTo(401);
    }

    @Test
    void anInstructorCannotTakeOverAnAccountByAddingItToTheirCourse() throws IOException {
        Course victims = campus.courseOf("victims", "ana");
        victims.importRoster("login,role\nvictims-newta,TA\nvictims-new,student", Map.of());
        Course own = campus.newCourse("greedy", 0);
        own.importRoster(
                "login\nadmin\nvictims-ana\nvictims-newta\nvictims-new\ntemplate-prof\ngreedy-later", Map.of());
        for (Element row : own.prof().page(own.path() + "/people").select("tbody tr:not(:contains(greedy-later)) a")) {
            assertThat(own.prof().attempt(row.attr("href") + "/link").statusCode())
                    .as(row.text())
                    .isEqualTo(409);
        }
        List<String> links = own.prof()
                .fill(own.path() + "/invitations")
                .body()
                .lines()
                .filter(row -> row.contains("/welcome/"))
                .toList();
        assertThat(links).singleElement().asString().startsWith("greedy-later");

        assertThat(victims.prof().fill(victims.path() + "/invitations").body())
                .containsPattern("victims-new,.*/welcome/");
        assertThat(campus.browser(Campus.ADMIN)
                        .fill("/admin/invitations", "course", "greedy")
                        .body())
                .containsPattern("victims-newta,.*/welcome/");
        victims.importRoster("login,role\ngreedy-later,TA", Map.of());
        String kept = links.get(0).replaceAll(".*/welcome", "/welcome");
        HttpResponse<String> withheld = anonymous.attempt(kept, "password", Campus.PASSWORD);
        assertThat(withheld.statusCode())
                .as("a link kept until its account is worth more")
                .isEqualTo(403);
        assertThat(anonymous.get(kept).body())
                .contains("another course has listed you as staff", "Placeholder Admin")
                .doesNotContain("expired");
        victims.prof()
                .fill(
                        victims.path() + "/people/"
                                + victims.prof()
                                        .page(victims.path() + "/people?q=greedy-later")
                                        .selectFirst("tbody a")
                                        .attr("href")
                                        .replaceAll(".*/", ""),
                        "role",
                        "TA",
                        "name",
                        "Later",
                        "dropped",
                        "on");
        assertThat(anonymous.get(kept).statusCode()).as("once that is undone").isEqualTo(200);
    }

    @Test
    void aJoinCodeMakesStudentsOnlyAndCannotClaimAnInvitedLogin() {
        Course course = campus.newCourse("join", 0);
        course.importRoster("login\njoin-invited", Map.of());
        course.prof().fill(course.path() + "/settings/join-code");
        String code =
                campus.secret(course.prof().get(course.path() + "/settings")).replace("/join/", "");
        Function<String, HttpResponse<String>> join = login -> anonymous.attempt(
                "/join",
                "code",
                " " + code.toUpperCase(Locale.ROOT),
                "login",
                login,
                "name",
                "<b>Placeholder",
                "password",
                Campus.PASSWORD);
        assertThat(join.apply("Join-Invited").statusCode()).isEqualTo(409);
        Client joined = anonymous.inSession(join.apply("join-squatter"));
        assertThat(joined.get(course.path()).statusCode()).isEqualTo(200);
        assertThat(joined.get(course.path() + "/people").statusCode()).isEqualTo(403);
        assertThat(course.prof().page(course.path() + "/people").select("b")).isEmpty();
        assertThat(course.preview("login,role\njoin-squatter,TA").text()).contains("0 to change", "with a join code");

        course.importRoster("login\njoin-invited", Map.of("drop", "on"));
        assertThat(joined.attempt("/join", "code", code).statusCode()).isEqualTo(403);
        course.prof().fill(course.path() + "/settings/join-code", "off", true);
        assertThat(join.apply("join-late").statusCode()).isEqualTo(404);
    }

    @Test
    void guessingIsThrottledWithoutLockingOutAClassBehindOneAddress() throws IOException {
        campus.courseOf("guess", "ana", "ben");
        Client lab = anonymous.with("X-Forwarded-For", "192.0.2.7");
        assertThat(IntStream.range(0, 14)
                        .parallel()
                        .map(guess -> signIn(lab, "guess-ana", "guess " + guess).statusCode())
                        .filter(status -> status == 429))
                .hasSize(4);
        assertThat(signIn(lab, "GUESS-ANA", Campus.PASSWORD).statusCode()).isEqualTo(429);
        assertThat(signIn(anonymous.with("X-Forwarded-For", "192.0.2.99, 192.0.2.7"), "guess-ana", Campus.PASSWORD)
                        .statusCode())
                .as("behind a forged address")
                .isEqualTo(429);
        assertThat(IntStream.range(0, 12)
                        .map(time -> signIn(lab, "guess-ben", Campus.PASSWORD).statusCode()))
                .containsOnly(303);
        assertThat(signIn(anonymous.with("X-Forwarded-For", "192.0.2.8"), "guess-ana", Campus.PASSWORD)
                        .statusCode())
                .isEqualTo(303);
        campus.at("2027-02-01T09:03:01");
        assertThat(signIn(lab, "guess-ana", Campus.PASSWORD).statusCode()).isEqualTo(303);
    }

    @Test
    void behindATlsProxyTheCookieIsForThatHostAndTlsAlone() {
        HttpResponse<String> response =
                signIn(anonymous.with("X-Forwarded-Proto", "https"), Campus.ADMIN, Campus.PASSWORD);
        assertThat(response.headers().firstValue("Set-Cookie").orElseThrow())
                .startsWith("__Host-")
                .contains("Secure", "HttpOnly", "Path=/;");
        assertThat(response.headers().firstValue("Strict-Transport-Security")).isPresent();
    }

    @Test
    void aTokenIsRevokedAndAPasswordChangedFromTheAccountsPage() throws IOException {
        Course course = campus.courseOf("revoked", "ana");
        Client token = course.api("ana");
        Client browser = course.browser("ana");
        assertThat(token.get("/api/submissions/0").statusCode()).isEqualTo(404);
        browser.fill(
                browser.page("/account").selectFirst("form[action$=revoke]").attr("action"));
        assertThat(token.get("/api/submissions/0").statusCode()).isEqualTo(401);
        assertThat(browser.attempt("/account/password", "current", "guess", "password", "another password")
                        .statusCode())
                .isEqualTo(400);
        browser.fill("/account/password", "current", Campus.PASSWORD, "password", "another password");
        assertThat(signIn(anonymous, "revoked-ana", "another password").statusCode())
                .isEqualTo(303);
        assertThat(browser.get("/account").statusCode()).isEqualTo(303);
    }
}
