package org.pathmark.web;

import static java.util.stream.Collectors.toMap;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.db.generated.Tables.EDITION;

import java.net.http.HttpResponse;
import java.util.HashMap;
import java.util.Map;
import java.util.stream.Stream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Document;
import org.pathmark.intake.Upload;
import tools.jackson.databind.JsonNode;

/** A course on the {@link Campus}, worked as its instructor would. */
record Course(Campus campus, String id, String instructor) {
    String path() {
        return "/courses/" + id;
    }

    String assignment(String assignment) {
        return path() + "/assignments/" + assignment;
    }

    Client prof() {
        return campus.browser(instructor);
    }

    Client browser(String name) {
        return campus.browser(id + "-" + name);
    }

    Client api(String name) {
        return campus.api(id + "-" + name);
    }

    void publish(Upload.InMemory project) {
        Client api = campus.api(instructor);
        String publications = "/api" + path() + "/publications";
        JsonNode done = api.finished(publications + "/"
                + Client.json(api.upload(publications, project).body())
                        .get("id")
                        .asString());
        assertThat(done.get("status").asString()).as(done.toString()).isEqualTo("published");
    }

    /** Sends an LMS download, and returns its page once it is graded. */
    Document download(String assignment, Map<String, String> times, Upload.InMemory zip) {
        return prof().settled(Client.location(prof().upload(assignment(assignment) + "/lms/download", times, zip)));
    }

    void apply(Document download) {
        assertThat(prof().press(download.selectFirst("#apply")).statusCode()).isEqualTo(303);
    }

    /** Sends the New version form with some fields changed, and returns the page at which its validation ends. */
    Document revise(String assignment, Map<String, String> changes) {
        return prof().settled(Client.location(prof().upload(assignment(assignment) + "/settings", changes)));
    }

    /** Gives an assignment's versions parts that are marked by hand and named files, as publishing would, without its validation. */
    void markByHand(String assignment, String parts, String files) {
        campus.server
                .database()
                .write(sql -> sql.update(EDITION)
                        .set(EDITION.MANUAL_PARTS, parts)
                        .set(EDITION.NAMED_FILES, files)
                        .where(EDITION.COURSE_ID.eq(id), EDITION.ASSIGNMENT_ID.eq(assignment))
                        .execute());
    }

    Document preview(String roster) {
        return Jsoup.parse(prof().upload(path() + "/roster/preview", Samples.text("roster.csv", roster))
                .body());
    }

    void importRoster(String roster, Map<String, String> ticks) {
        Map<String, String> fields = new HashMap<>(ticks);
        fields.put("digest", preview(roster).selectFirst("[name=digest]").val());
        assertThat(prof().upload(path() + "/roster", fields, Samples.text("roster.csv", roster))
                        .statusCode())
                .isEqualTo(303);
    }

    /** Imports a roster, and has everyone in it take up their invitation. */
    void enrol(String roster) {
        importRoster(roster, Map.of());
        prof().fill(path() + "/invitations")
                .body()
                .lines()
                .skip(1)
                .forEach(row ->
                        campus.anonymous.fill(row.substring(row.indexOf("/welcome/")), "password", Campus.PASSWORD));
    }

    /** Returns the number in a person's addresses. */
    String person(String name) {
        return prof().page(path() + "/people?q=" + id + "-" + name)
                .selectFirst("tbody a")
                .attr("href")
                .replaceAll(".*/", "");
    }

    String student(String assignment, String name) {
        return assignment(assignment) + "/students/" + person(name);
    }

    /** Sets rules from names and values in turn. The latest upload counts unless they say otherwise. */
    void rules(String assignment, Object... fields) {
        prof().fill(
                        assignment(assignment) + "/rules",
                        Stream.concat(Stream.of(fields), Stream.of("counting", "latest"))
                                .toArray());
    }

    HttpResponse<String> offer(String name, String assignment, Upload.InMemory file) {
        return api(name).upload("/api" + assignment(assignment) + "/submissions", file);
    }

    /** Uploads, and waits for the report. */
    long send(String name, String assignment, Upload.InMemory file) {
        HttpResponse<String> response = offer(name, assignment, file);
        assertThat(response.statusCode()).as(response.body()).isEqualTo(201);
        return awaited(name, response);
    }

    long awaited(String name, HttpResponse<String> accepted) {
        long submission = Client.json(accepted.body()).get("id").asLong();
        api(name).finishedReport(submission);
        return submission;
    }

    /** Has the TA stage a rerun, waits for it, and returns its path under /api. */
    String stage(String of, Object... fields) {
        String rerun = Client.location(api("ta").fill("/api" + of + "/reruns", fields));
        api("ta").finished(rerun);
        return rerun;
    }

    /** Returns each student's exported grades, joined by commas, under their short name. */
    Map<String, String> grades() {
        return campus.api(instructor)
                .get("/api" + path() + "/gradebook.csv")
                .body()
                .lines()
                .skip(1)
                .map(row -> row.replaceAll("\"[^\"]*\"", "").split(",", 5))
                .collect(toMap(cells -> cells[0].substring(id.length() + 1), cells -> cells[4]));
    }
}
