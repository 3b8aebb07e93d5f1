package org.pathmark.web;

import static java.util.stream.Collectors.joining;
import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.base.Strings;
import com.google.common.collect.Comparators;
import com.google.common.collect.Lists;
import com.google.common.collect.Maps;
import java.io.IOException;
import java.net.http.HttpResponse;
import java.time.LocalDateTime;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Random;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.select.Elements;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.intake.Upload;
import org.pathmark.wire.Entry;
import tools.jackson.databind.JsonNode;

/**
 * Plays random uploads and staff actions from a seed. After each, the grades are what its preview said, and the
 * gradebook, both CSV files, a filled export, the students' pages and a connected LMS all agree.
 */
@Tag("drill")
public class AgreementTest {
    private static final List<String> STUDENTS = List.of("ana", "ben", "cyd", "dee");
    private static final List<String> ASSIGNMENTS = List.of("hw1", "hw2");
    private static final List<Integer> SCORES = List.of(35, 40, 75);
    private static final LocalDateTime START = LocalDateTime.parse("2027-02-01T09:00");

    private final Campus campus = Campus.get();
    private final Map<String, Client> students = new HashMap<>();
    private final Map<String, JsonNode> people = new HashMap<>();
    private final Set<String> movers = new TreeSet<>();
    private LocalDateTime now = START;
    private Random random;
    private Course course;
    private Client prof;
    private StrictLms lms;

    public AgreementTest() throws IOException {}

    @Test
    void everyViewOfTheGradesAgrees() throws Exception {
        assertThat(play(1, 5)).contains("rules", "extension", "override", "groups", "download", "version");
    }

    /** Takes each kind of action so many times, but a new version a quarter as often. Returns those that moved a grade. */
    public Set<String> play(long seed, int rounds) throws Exception {
        random = new Random(seed);
        course = campus.courseOf("agree-" + seed, "ta");
        prof = course.prof();
        try (StrictLms opened = new StrictLms(campus.anonymous.url())) {
            lms = opened;
            connect();
            IntStream.range(0, 8).forEach(first -> act("upload"));
            for (int round = 0; round < rounds; round++) {
                List<String> actions = Lists.newArrayList(
                        "upload",
                        "upload",
                        "upload",
                        "time",
                        "rules",
                        "extension",
                        "override",
                        "groups",
                        "download",
                        "settings",
                        "hidden",
                        round % 4 == 2 ? "version" : "rerun");
                Collections.shuffle(actions, random);
                for (String action : actions) {
                    Map<String, String> expected = gradebook();
                    act(action).ifPresent(preview -> {
                        for (Element move : preview.select("#moves tbody tr")) {
                            List<String> cells = move.select("td").eachText();
                            assertThat(expected.put(cells.get(0) + " " + cells.get(1), cells.get(3)))
                                    .as("before %s", action)
                                    .isEqualTo(cells.get(2));
                            movers.add(action);
                        }
                        assertThat(gradebook())
                                .as("after %s with seed %d", action, seed)
                                .isEqualTo(expected);
                    });
                    requireAgreement(action + ", with seed " + seed);
                }
            }
            prof.fill(course.path() + "/lms/disconnect");
        }
        return movers;
    }

    private void connect() {
        Launches launches = new Launches(campus, lms);
        lms.register(campus.browser(Campus.ADMIN));
        lms.add("prof", "", "", "#Instructor");
        launches.connect(course, "hw1", "hw2");
        launches.enter(launches.launch("prof", "1"));
        for (String name : STUDENTS) {
            lms.add(name, "", "", "#Learner");
            students.put(name, launches.signedIn(name));
        }
        Client.json(api("/people"))
                .forEach(person -> people.put(person.get("name").asString().replace("LMS ", ""), person));
        STUDENTS.forEach(name -> prof.fill(
                course.path() + "/people/" + people.get(name).get("id"),
                "name",
                name,
                "role",
                "student",
                "canvasId",
                canvasId(name)));
    }

    private static int canvasId(String name) {
        return 100 + STUDENTS.indexOf(name);
    }

    private String api(String path) {
        return campus.api(course.instructor())
                .get("/api" + course.path() + path)
                .body();
    }

    private <T> T any(List<T> choices) {
        return choices.get(random.nextInt(choices.size()));
    }

    /** Returns the preview of a staff action, which has been carried out unless it was refused. */
    private Optional<Document> act(String action) {
        String id = any(ASSIGNMENTS);
        String assignment = course.assignment(id);
        String name = any(STUDENTS);
        String student = assignment + "/students/" + people.get(name).get("id");
        LocalDateTime due = now.plusHours(random.nextInt(-70, 10));
        return switch (action) {
            case "time" -> {
                now = Comparators.min(START.plusDays(13), now.plusMinutes(random.nextInt(2000)));
                campus.at(now.toString());
                yield Optional.empty();
            }
            case "upload" -> {
                students.get(name)
                        .upload(assignment + "/submissions", Pancakes.scoring(any(SCORES)))
                        .headers()
                        .firstValue("Location")
                        .ifPresent(prof::settled);
                yield Optional.empty();
            }
            default ->
                Optional.of(
                        switch (action) {
                            case "rules" ->
                                send(
                                        assignment + "/rules",
                                        "due",
                                        due,
                                        "close",
                                        due.plusHours(any(List.of(0, 96, 120, 144))),
                                        "penalty",
                                        any(List.of(10, 25)),
                                        "lateDays",
                                        random.nextInt(2),
                                        "counting",
                                        any(List.of("latest", "best", "last")));
                            case "extension" ->
                                send(student + "/extension", "due", any(List.of("", now.plusDays(2), now.plusDays(3))));
                            case "override" ->
                                send(
                                        student + "/override",
                                        "ruling",
                                        any(List.of("set", "excuse", "none")),
                                        "score",
                                        random.nextInt(110),
                                        "reason",
                                        "Placeholder");
                            case "groups" ->
                                send(
                                        assignment + "/groups",
                                        "groups",
                                        people.get(name).get("login").asString() + " "
                                                + people.get(any(STUDENTS))
                                                        .get("login")
                                                        .asString());
                            case "settings" ->
                                send(
                                        course.path() + "/settings",
                                        "title",
                                        "Course",
                                        "zone",
                                        Campus.ZONE,
                                        "lateDays",
                                        random.nextInt(4));
                            case "hidden" -> send(assignment + "/hidden", "release", random.nextInt(4) == 0);
                            case "download" ->
                                decide(course.download(
                                        id,
                                        random.nextInt(3) == 0 ? Map.of("onTime", now.toString()) : Map.of(),
                                        download()));
                            case "version" ->
                                decide(course.revise(id, Map.of("points.heuristic", "" + random.nextInt(10, 30))));
                            default ->
                                prof.attempt(assignment + "/reruns")
                                        .headers()
                                        .firstValue("Location")
                                        .map(prof::settled)
                                        .map(this::decide)
                                        .orElse(new Document(""));
                        });
        };
    }

    private Upload.InMemory download() {
        return Upload.zipOf(
                "all.zip",
                Stream.of(any(STUDENTS), any(STUDENTS))
                        .distinct()
                        .map(name -> new Entry(
                                name + any(List.of("_", "_LATE_")) + canvasId(name) + "_555_A.java",
                                Pancakes.scoring(any(SCORES)).content()))
                        .toList());
    }

    private Document send(String path, Object... fields) {
        Map<String, String> before = gradebook();
        HttpResponse<String> answer = prof.attempt(path, fields);
        assertThat(answer.statusCode()).isIn(303, 400, 409);
        assertThat(gradebook()).as("before it is confirmed").isEqualTo(before);
        return decide(Jsoup.parse(answer.body()));
    }

    private Document decide(Document preview) {
        preview.select("form:has([name=confirm])")
                .forEach(form -> assertThat(prof.press(form).statusCode()).isEqualTo(303));
        return preview;
    }

    /** Returns each grade on the page, as a preview writes it, by the student's name and the assignment's title. */
    private Map<String, String> gradebook() {
        Document page = prof.page(course.path() + "/gradebook");
        Elements headings = page.select("thead .number");
        Map<String, String> grades = new TreeMap<>();
        for (Element row : page.select("tbody tr")) {
            for (int at = 0; at < headings.size(); at++) {
                String grade = row.select(".number a").get(at).text().replace("missing", "none");
                grades.put(
                        row.selectFirst("th").text() + " "
                                + headings.get(at).selectFirst("a").text(),
                        grade.matches("none|EX")
                                ? grade
                                : grade
                                        + headings.get(at)
                                                .selectFirst("small")
                                                .text()
                                                .replace("of", " /"));
            }
        }
        return grades;
    }

    private static String cell(String csv, String name, String column) {
        List<String> header = List.of(csv.lines().findFirst().orElseThrow().split(","));
        return csv.lines()
                .map(line -> List.of(line.split(",", -1)))
                .filter(row -> row.contains(name))
                .findFirst()
                .orElseThrow()
                .get(header.indexOf(column));
    }

    private void requireAgreement(String step) {
        Map<String, String> gradebook = gradebook();
        campus.server.passback().run();
        String whole = api("/gradebook.csv");
        Map<String, Document> own =
                Maps.toMap(STUDENTS, name -> students.get(name).page(course.path()));
        for (String id : ASSIGNMENTS) {
            String cases = api("/assignments/" + id + "/grades.csv");
            String filled = prof.upload(
                            course.assignment(id) + "/lms/export",
                            Samples.text(
                                    "export.csv",
                                    STUDENTS.stream()
                                            .map(name -> name + ","
                                                    + people.get(name)
                                                            .get("login")
                                                            .asString() + ",")
                                            .collect(joining("\n", "name,login," + id + "\n", "\n"))))
                    .body();
            for (String name : STUDENTS) {
                String grade = gradebook.get(name + " Pancakes " + id);
                String points = grade.replaceFirst(" /.*|none", "");
                String where = name + "'s " + id + " after " + step;
                assertThat(List.of(cell(whole, name, id), cell(cases, name, "grade")))
                        .as(where)
                        .containsOnly(points);
                assertThat(cell(filled, name, id).replaceFirst("\\.00$|(?<=\\.\\d)0$", ""))
                        .as(where)
                        .isEqualTo(points.replace("EX", ""));
                String seen = own.get(name)
                        .selectFirst("tr:contains(Pancakes " + id + ") .number")
                        .text()
                        .replace("None yet", "none")
                        .replace("Excused", "EX");
                if (!seen.endsWith("visible")) {
                    assertThat(seen).as(where).isEqualTo(grade);
                }
                assertThat(Strings.nullToEmpty(lms.score(ASSIGNMENTS.indexOf(id), name)))
                        .as(where)
                        .isEqualTo(seen.replaceAll(" |visible|none|EX", ""));
            }
        }
    }
}
