package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.Map;
import org.junit.jupiter.api.Test;

class SignOnTest {
    private final Campus campus = Campus.get();

    SignOnTest() throws IOException {}

    /** Goes to the provider as some subject, and returns Pathmark's answer on coming back. */
    private HttpResponse<String> visit(Client browser, String start, String subject, String email, boolean verified) {
        HttpResponse<String> leaving = browser.get(start);
        assertThat(Client.location(leaving)).contains("code_challenge_method=S256", "nonce=", "response_type=code");
        String back = Client.location(new Client(Client.location(leaving), Map.of())
                .fill(
                        "",
                        "username",
                        subject,
                        "claims",
                        "{\"email\": \"%s\", \"email_verified\": %s, \"name\": \"Placeholder\"}"
                                .formatted(email, verified)));
        String cookie = leaving.headers().firstValue("Set-Cookie").orElseThrow().replaceAll(";.*", "");
        assertThat(new Client(back, Map.of()).get("").body())
                .as("in another browser")
                .contains("not begun in this browser");
        return new Client(
                        back, Map.of("Cookie", cookie + "; " + browser.headers().getOrDefault("Cookie", "")))
                .get("");
    }

    private HttpResponse<String> signIn(String subject, String email, boolean verified) {
        return visit(campus.anonymous, "/oidc/start?next=//elsewhere.example", subject, email, verified);
    }

    private String loginOf(HttpResponse<String> answer) {
        assertThat(Client.location(answer)).isEqualTo("/");
        return campus.anonymous
                .inSession(answer)
                .page("/account")
                .selectFirst("h1 .muted")
                .text();
    }

    @Test
    void aVerifiedAddressClaimsAnUnusedAccountAndThenOnlyTheSubjectCounts() {
        Course course = campus.newCourse("sso", 0);
        course.importRoster("email,name\nana@example.edu,Ana\n", Map.of());
        String invitation =
                course.prof().fill(course.path() + "/invitations").body().replaceAll("(?s).*(/welcome/\\w+).*", "$1");

        assertThat(signIn("thief", "ana@example.edu", false).statusCode()).isEqualTo(403);
        assertThat(loginOf(signIn("ana-1", "Ana@Example.edu", true))).isEqualTo("ana@example.edu");
        assertThat(campus.anonymous.get(invitation).statusCode()).isEqualTo(404);
        assertThat(loginOf(signIn("ana-1", "renamed@example.edu", false))).isEqualTo("ana@example.edu");
        assertThat(signIn("later-holder", "ana@example.edu", true).body()).contains("in use already");
        assertThat(course.prof().fill(course.path() + "/invitations").body()).doesNotContain("ana@");
    }

    @Test
    void anAccountWithAPasswordIsConnectedOnlyByItsHolder() {
        Course course = campus.newCourse("sso-own", 0);
        assertThat(signIn("prof-1", course.instructor(), true).statusCode()).isEqualTo(409);
        assertThat(loginOf(signIn("prof-1", "prof@example.edu", true))).isEqualTo("prof@example.edu");
        assertThat(Client.location(visit(course.prof(), "/account/connect", "prof-1", "prof@example.edu", false)))
                .isEqualTo("/account");
        assertThat(loginOf(signIn("prof-1", "prof@example.edu", true))).isEqualTo(course.instructor());
        assertThat(visit(campus.browser(Campus.ADMIN), "/account/connect", "prof-1", "prof@example.edu", true)
                        .statusCode())
                .isEqualTo(409);
    }
}
