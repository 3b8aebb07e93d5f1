package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Splitter;
import io.javalin.Javalin;
import io.javalin.router.Endpoint;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.assertj.core.api.SoftAssertions;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.Bundle;
import org.pathmark.course.people.Memberships;
import org.pathmark.db.Database;
import org.pathmark.intake.Upload;
import org.pathmark.web.access.Guard;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.access.Sessions;

/** Walks every route as each kind of caller. A route that is not listed here fails. */
class RouteWalkTest {
    /** In order of reach. Each reaches all that those before it do. */
    private enum Caller {
        ANONYMOUS,
        OTHER_INSTRUCTOR,
        OTHER_STUDENT,
        AUTHOR,
        TA,
        INSTRUCTOR,
        ADMIN
    }

    /** The first caller that each route admits. ~ is a course, @ an assignment, and # a submission. */
    private static final Map<Caller, String> FIRST_ADMITTED = Map.of(
            Caller.ANONYMOUS, """
            GET /health, GET /sign-in, POST /sign-in, GET /setup/{secret}, POST /setup/{secret}, GET /welcome/{secret},
            POST /welcome/{secret}, GET /join, GET /join/{code}, POST /join, GET /api/openapi.json, GET /oidc/start,
                    GET /oidc/callback, GET /lti/jwks, GET /lti/login, POST /lti/login, POST /lti/launch, POST /lti/enter,
            GET /forgotten, POST /forgotten
            """,
            Caller.OTHER_INSTRUCTOR, """
            POST /account/notices, POST /account/address, GET /account/address/{secret}, POST /account/address/{secret},
            GET /, POST /sign-out, GET /account, POST /account/password, POST /account/tokens,
            POST /account/tokens/{token}/revoke, GET /account/connect, POST /account/disconnect, GET /api/courses, GET /lti/connect/{ticket},
                    POST /lti/connect/{ticket}
            """,
            Caller.OTHER_STUDENT, """
            GET @/group, POST @/group, POST @/group/preview,
                    GET ~, GET @, GET @/Solution.java, GET @/starter, GET @/pathmark-api.jar, GET @/kit.zip, GET @/pictures/{picture}, POST @/submissions,
            POST /api@/submissions, POST @/files, POST /api@/files, GET /api@/files, GET @/leaderboard, POST @/leaderboard, GET /api~/assignments
                    """,
            Caller.AUTHOR, """
            POST #/remarks/{remark},
                    GET #, GET #/progress, GET /api#, GET #/source, GET #/file, GET #/since/{older}, POST #/regrade-requests, POST #/take, POST #/withdraw,
                    GET /api#/report.txt, GET @/files/{attachment}, GET #/documents/{document}
            """,
            Caller.TA, """
            GET ~/people, GET ~/people/{person}, GET ~/gradebook, GET ~/gradebook.csv, GET /api~/gradebook.csv, GET ~/desk, GET ~/downloads/{download},
            GET ~/queue, GET ~/lms, POST ~/lms/retry, GET @/similarity, GET @/similarity/{one}/{other}, GET @/sources.zip,
                    GET /api~/people, GET /api@/grades, GET /api@/grades.csv, POST /api@/hidden,
            GET @/rules, POST @/hidden, GET @/groups, GET @/students/{person}, GET @/grades, GET @/grades.csv,
            POST #/dismiss, GET @/insights, POST @/leaderboard/{person}, GET #/runs/{round}, POST #/comments, POST #/reruns, POST /api#/reruns, POST @/reruns, POST /api@/reruns,
            GET ~/reruns/{rerun}, POST ~/reruns/{rerun}/cancel, POST ~/reruns/{rerun}/apply,
            POST ~/reruns/{rerun}/discard, POST ~/reruns/{rerun}/undo,
            GET /api~/reruns/{rerun}, POST /api~/reruns/{rerun}/cancel, POST /api~/reruns/{rerun}/apply,
            POST /api~/reruns/{rerun}/discard, POST /api~/reruns/{rerun}/undo,
            GET @/marking, POST @/marking/{part}, GET @/marking/{part}/{person}, POST @/marking/{part}/{person}, POST @/rubrics/{part},
            GET @/marking/{part}/{person}/files/{attachment}, GET @/marking/{part}/{person}/uploads/{upload}, GET @/marking/{part}/{person}/uploads/{upload}/{file},
            GET /api@/marks, POST /api@/students/{person}/marks, GET @/marks.csv, GET /api@/marks.csv, POST @/marks/import, POST /api@/marks/import
            """,
            Caller.INSTRUCTOR, """
            GET ~/settings, POST ~/settings, POST ~/settings/join-code, POST ~/settings/copy, GET ~/log, POST ~/settings/archive, POST @/remove, POST @/restore,
            POST ~/people, POST ~/roster/preview, POST ~/roster, POST ~/invitations, POST ~/people/{person},
            POST ~/people/{person}/link, GET ~/publish, GET ~/publish/{builtIn}, POST ~/publish/{builtIn},
            GET @/settings, POST @/settings, POST ~/publications, GET ~/publications/{publication},
            POST /api~/publications, GET /api~/publications/{publication}, POST @/rules, POST @/groups,
            POST @/students/{person}/extension, POST @/students/{person}/override, POST @/marks/release, POST /api@/marks/release,
            POST @/marking, POST @/shares/{part},
            GET @/lms, POST @/lms/preview, POST @/lms/export, POST @/lms/download,
            POST ~/downloads/{download}/apply, POST ~/downloads/{download}/discard,
            POST ~/publications/{publication}/confirm, POST /api~/publications/{publication}/confirm, POST ~/lms/roster, POST ~/lms/disconnect, POST ~/lms/forget,
                    POST /api~/people, POST /api~/roster/preview, POST /api~/roster, POST /api@/rules,
                    POST /api@/students/{person}/extension, POST /api@/students/{person}/override
            """,
            Caller.ADMIN,
                    "GET /admin, POST /admin/courses, POST /admin/invitations, POST /admin/links, POST /admin/admins, GET /admin/lms, POST /admin/lms, POST /admin/lms/{platform}/remove,"
                            + "GET /admin/mail, POST /admin/mail/test, POST /admin/mail/retry,"
                            + "GET /admin~, POST /admin~/instructors, POST /admin~/instructors/{person}/remove, POST /admin~/archive");

    private static Campus campus;
    private static Course course;
    private static Map<String, String> parameters;

    @BeforeAll
    static void fillACourse() throws IOException {
        campus = Campus.get();
        course = campus.courseOf("walk", "author", "other", "ta");
        campus.newCourse("elsewhere", 0);
        course.markByHand("hw1", "report=15", "report.pdf");
        String submission = "" + course.send("author", "hw1", NamedFilesTest.solutionWith("report.pdf", "%PDF-1"));
        String publication =
                Client.location(course.prof().upload(course.path() + "/publications", Samples.text("not.pdf", "%PDF")));
        parameters = new HashMap<>(Map.of(
                "course",
                "walk",
                "id",
                "hw1",
                "submission",
                submission,
                "older",
                submission,
                "round",
                "0",
                "person",
                course.person("author"),
                "rerun",
                course.stage("/submissions/" + submission).replaceAll(".*/", ""),
                "builtIn",
                "routes",
                "publication",
                publication.replaceAll(".*/", "")));
        parameters.put("document", "0");
        parameters.put(
                "attachment",
                course.browser("author")
                        .page(course.assignment("hw1"))
                        .selectFirst("#files a.name")
                        .attr("href")
                        .replaceAll(".*/", ""));
        parameters.putAll(Map.of(
                "one",
                submission,
                "other",
                submission,
                "platform",
                "0",
                "picture",
                "0",
                "download",
                Client.location(course.prof()
                                .upload(
                                        course.assignment("hw1") + "/lms/download",
                                        Upload.zipOf("all.zip", List.of(Bundle.file("nobody_1_2_A.java", "")))))
                        .replaceAll(".*/", "")));
    }

    private static Map<String, Caller> expected() {
        Map<String, Caller> routes = new TreeMap<>();
        FIRST_ADMITTED.forEach((caller, list) -> Splitter.on(',')
                .trimResults()
                .split(list)
                .forEach(route -> routes.put(
                        route.replace("@", "~/assignments/{id}")
                                .replace("~", "/courses/{course}")
                                .replace("#", "/submissions/{submission}"),
                        caller)));
        return routes;
    }

    private static Client client(Caller caller, String route) {
        String login = switch (caller) {
            case ANONYMOUS -> null;
            case OTHER_INSTRUCTOR -> "elsewhere-prof";
            case OTHER_STUDENT -> "walk-other";
            case AUTHOR -> "walk-author";
            case TA -> "walk-ta";
            case INSTRUCTOR -> course.instructor();
            case ADMIN -> Campus.ADMIN;
        };
        return login == null ? campus.anonymous : route.contains(" /api/") ? campus.api(login) : campus.browser(login);
    }

    /** The form is one that no route takes, so that the walk starts no long work. */
    private static HttpResponse<String> call(Client client, String route) {
        String path = Pattern.compile("\\{(\\w+)}")
                .matcher(route.substring(route.indexOf('/')))
                .replaceAll(name -> parameters.getOrDefault(name.group(1), "unknown"));
        return route.startsWith("GET") ? client.get(path) : client.post(path, "release=never&seconds=never");
    }

    @Test
    void everyRouteIsKnownAndDeclaresOneRole() {
        List<Endpoint> endpoints = campus.server.app().unsafe.internalRouter.allHttpHandlers().stream()
                .map(parsed -> parsed.endpoint)
                .filter(endpoint -> endpoint.method.isHttpMethod())
                .toList();
        assertThat(endpoints.stream().map(endpoint -> endpoint.method + " " + endpoint.path))
                .containsExactlyInAnyOrderElementsOf(expected().keySet());
    }

    @Test
    void eachCallerReachesWhatIsTheirsAndNothingElse() {
        SoftAssertions softly = new SoftAssertions();
        expected().forEach((route, first) -> {
            for (Caller caller : Caller.values()) {
                // An administrator has no place in a course.
                boolean admitted = caller == Caller.ADMIN
                        ? first == caller || first.compareTo(Caller.OTHER_INSTRUCTOR) <= 0
                        : route.matches(".*/(take|withdraw)") ? caller == first : caller.compareTo(first) >= 0;
                HttpResponse<String> answer = call(client(caller, route), route);
                boolean sentToSignIn =
                        answer.headers().firstValue("Location").orElse("").startsWith("/sign-in")
                                && caller == Caller.ANONYMOUS;
                boolean refused = sentToSignIn
                        || Set.of(401, 403).contains(answer.statusCode())
                        || (answer.statusCode() == 404 && !route.contains("{secret}"));
                softly.assertThat(refused)
                        .as("%s as %s: %d", route, caller, answer.statusCode())
                        .isEqualTo(!admitted);
                softly.assertThat(answer.statusCode())
                        .as("%s as %s", route, caller)
                        .isLessThan(500);
                softly.assertThat(answer.headers()
                                .firstValue("Content-Security-Policy")
                                .orElse(""))
                        .containsPattern("default-src '(self|none)'");
            }
        });
        softly.assertAll();
    }

    @Test
    void anotherCoursesThingsCannotBeReachedThroughOnesOwn() throws IOException {
        Course own = campus.courseOf("walk-own", "ta", "student");
        String mine = "/submissions/" + own.send("student", "hw1", Pancakes.scoring(0));
        assertThat(List.of(
                        own.path() + "/people/" + parameters.get("person"),
                        own.path() + "/reruns/" + parameters.get("rerun"),
                        own.path() + "/downloads/" + parameters.get("download"),
                        own.path() + "/publications/" + parameters.get("publication"),
                        own.assignment("hw1") + "/students/" + parameters.get("person"),
                        mine + "/since/" + parameters.get("submission")))
                .allSatisfy(
                        path -> assertThat(own.prof().get(path).statusCode()).isEqualTo(404));
    }

    @Test
    void noFormIsTakenFromAnotherSiteAndNoCookieOpensTheApi() {
        expected().keySet().forEach(route -> {
            Client browser = course.prof().with("Sec-Fetch-Site", "same-site");
            if (route.matches(".*(openapi.json|/lti/login|/lti/launch)")) {
                assertThat(call(browser, route).headers().allValues("Set-Cookie"))
                        .as(route)
                        .isEmpty();
            } else if (route.contains(" /api/")) {
                assertThat(call(browser, route).statusCode()).as(route).isEqualTo(401);
            } else if (route.startsWith("POST")) {
                assertThat(call(browser, route).body()).as(route).contains("sent from another site");
            }
        });
    }

    @Test
    void aRouteThatDeclaresNoRoleAnswersNobody() {
        Database database = campus.server.database();
        Javalin bare = Javalin.create(config -> {
                    new Guard(
                                    new ServerAddress(null),
                                    new Sessions(database, new ServerAddress(null)),
                                    new Memberships(database.reads()))
                            .addTo(config.routes);
                    config.routes.get("/undeclared", context -> context.result("open"));
                })
                .start("127.0.0.1", 0);
        try {
            assertThat(new Client(
                                    "http://127.0.0.1:" + bare.port(),
                                    course.prof().headers())
                            .get("/undeclared")
                            .statusCode())
                    .isEqualTo(403);
        } finally {
            bare.stop();
        }
    }
}
