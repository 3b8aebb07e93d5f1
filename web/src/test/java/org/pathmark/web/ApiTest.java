package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.collect.Streams;
import io.swagger.v3.parser.OpenAPIV3Parser;
import io.swagger.v3.parser.core.models.ParseOptions;
import io.swagger.v3.parser.core.models.SwaggerParseResult;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.regex.Pattern;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Bundle;
import org.pathmark.intake.Upload;
import org.pathmark.submit.Submit;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

class ApiTest {
    private final Campus campus = Campus.get();

    ApiTest() throws IOException {}

    @Test
    void theDescriptionHasEveryRouteAndNoOther() {
        List<String> described = new ArrayList<>();
        Client.json(campus.anonymous.get("/api/openapi.json").body())
                .get("paths")
                .properties()
                .forEach(path -> path.getValue().properties().forEach(operation -> {
                    described.add(operation.getKey().toUpperCase(Locale.ROOT) + " " + path.getKey());
                    assertThat(Streams.stream(operation.getValue().get("parameters"))
                                    .filter(parameter ->
                                            parameter.get("in").asString().equals("path"))
                                    .map(parameter -> parameter.get("name").asString()))
                            .containsExactlyElementsOf(Pattern.compile("\\{(\\w+)}")
                                    .matcher(path.getKey())
                                    .results()
                                    .map(name -> name.group(1))
                                    .toList());
                }));
        assertThat(campus.server.app().unsafe.internalRouter.allHttpHandlers().stream()
                        .map(parsed -> parsed.endpoint)
                        .filter(endpoint -> endpoint.method.isHttpMethod() && endpoint.path.startsWith("/api/"))
                        .map(endpoint -> endpoint.method + " " + endpoint.path))
                .containsExactlyInAnyOrderElementsOf(described);
    }

    @Test
    void aParserFindsNothingWrongWithTheDescription() {
        ParseOptions options = new ParseOptions();
        options.setValidateInternalRefs(true);
        SwaggerParseResult parsed = new OpenAPIV3Parser()
                .readContents(campus.anonymous.get("/api/openapi.json").body(), null, options);
        assertThat(parsed.getMessages()).isEmpty();
        assertThat(parsed.getOpenAPI().getComponents().getSchemas()).containsKeys("Report", "Picture", "GradeEntry");
    }

    @Test
    void everyRouteAnswersAsItIsDescribed() throws IOException {
        Course course = campus.courseOf("described", "ana");
        Client api = campus.api(course.instructor());
        String base = "/api" + course.path();
        String homework = "/api" + course.assignment("hw1");
        DescribedAnswers answers =
                new DescribedAnswers(api.get("/api/openapi.json").body());
        answers.check(401, campus.anonymous.get("/api/courses"));

        answers.check(200, api.attempt(base + "/people", "login", "described-bo", "name", "Bo", "role", "student"));
        Upload.InMemory roster = Samples.text("roster.csv", "login,name,shoe size\ndescribed-cy,Cy,40\n");
        assertThat(answers.check(200, api.upload(base + "/roster/preview", roster))
                        .get("unusedColumns"))
                .hasSize(1);
        answers.check(409, api.upload(base + "/roster", Map.of("digest", "stale"), roster));
        answers.check(200, api.upload(base + "/roster", Samples.text("roster.csv", "login,name\ndescribed-cy,Cy\n")));

        Upload.InMemory infinite = Pancakes.solution(
                "return problem.isGoal(pile) ? 0 : 1 / 0.0;", Pancakes.SEARCH, "return land.start();");
        long upload = answers.check(201, course.offer("ana", "hw1", infinite))
                .get("id")
                .asLong();
        String submission = "/api/submissions/" + upload;
        api.finishedReport(upload);
        ObjectNode report = (ObjectNode) answers.check(200, api.get(submission));
        assertThat(report.findValuesAsString("kind")).isNotEmpty();
        assertThat(answers.check(200, course.api("ana").get(submission)).has("withheld"))
                .isTrue();
        assertThat(answers.errors("Report", report.deepCopy().asObject().put("status", "lost")))
                .isNotEmpty();
        assertThat(answers.errors("Report", report.deepCopy().asObject().put("undescribed", 1)))
                .isNotEmpty();

        String student = homework + "/students/" + course.person("ana");
        answers.check(200, api.attempt(homework + "/rules", "due", "2027-03-01 23:59"));
        answers.check(409, api.attempt(homework + "/rules", "due", "2026-03-01 23:59"));
        answers.check(200, api.attempt(homework + "/hidden", "release", false));
        answers.check(200, api.attempt(student + "/extension", "attempts", 1, "preview", true));
        assertThat(answers.check(
                                200,
                                api.attempt(
                                        student + "/override", "ruling", "set", "score", 1, "reason", "Placeholder"))
                        .get("moves"))
                .hasSize(1);
        course.markByHand("hw1", "report=15", "report.pdf");
        for (String route : List.of("/files", "/submissions")) {
            answers.check(200, course.api("ana").upload(homework + route, Samples.text("report.pdf", "%PDF-1")));
        }
        answers.check(200, course.api("ana").get(homework + "/files"));
        answers.check(200, api.get(homework + "/files"));
        answers.check(200, api.attempt(student + "/marks", "item", "report", "score", 9));
        answers.check(
                200,
                api.upload(homework + "/marks/import", Samples.text("marks.csv", "login,report\ndescribed-bo,3\n")));
        answers.check(200, api.attempt(homework + "/marks/release", "release", true));
        for (String path : List.of(
                "/api/openapi.json",
                homework + "/marks",
                homework + "/marks.csv",
                "/api/courses",
                base + "/assignments",
                base + "/people",
                base + "/gradebook.csv",
                homework + "/grades",
                homework + "/grades.csv",
                submission + "/report.txt")) {
            answers.check(200, api.get(path));
        }

        String rerun = base + "/reruns/"
                + answers.check(202, api.attempt(submission + "/reruns", "seconds", 3))
                        .get("id");
        api.finished(rerun);
        answers.check(200, api.get(rerun));
        answers.check(200, api.attempt(rerun + "/apply", "preview", true));
        answers.check(200, api.attempt(rerun + "/apply"));
        assertThat(answers.check(200, api.get(submission)).has("grant")).isTrue();
        answers.check(200, api.attempt(rerun + "/undo"));
        String regrade = base + "/reruns/"
                + answers.check(202, api.attempt(homework + "/reruns")).get("id");
        answers.check(200, api.attempt(regrade + "/cancel"));
        answers.check(200, api.attempt(regrade + "/discard"));

        String publication = base + "/publications/"
                + answers.check(
                                202,
                                api.upload(
                                        base + "/publications",
                                        Map.of("preview", "true"),
                                        Pancakes.project("hw2", "2 4 6 1 3 5")))
                        .get("id")
                        .asString();
        api.finished(publication);
        assertThat(answers.check(200, api.get(publication)).has("digest")).isTrue();
        answers.check(200, api.attempt(publication + "/confirm"));

        assertThat(answers.unseen()).isEmpty();
    }

    @Test
    void aScriptRunsACourse() throws IOException {
        Course course = campus.courseOf("script", "ana");
        Client api = campus.api(course.instructor());
        String base = "/api" + course.path();
        String homework = "/api" + course.assignment("hw1");
        Upload.InMemory roster = Samples.text("roster.csv", "login,name\nscript-ana,ana\nscript-bo,Bo\n");
        assertThat(Client.json(api.upload(base + "/roster/preview", roster).body())
                        .get("changes")
                        .findValuesAsString("login"))
                .containsExactly("script-bo");
        assertThat(api.upload(base + "/roster", Map.of("digest", "stale"), roster)
                        .statusCode())
                .isEqualTo(409);
        api.upload(base + "/roster", Samples.text("roster.csv", "login,name\nscript-bo,Bo\n"));
        api.upload(base + "/roster", Map.of("drop", "false"), Samples.text("roster.csv", "login,name\nscript-bo,Bo\n"));
        JsonNode people = Client.json(api.get(base + "/people").body());
        assertThat(people.findValuesAsString("login")).contains("script-bo");
        assertThat(people.findValuesAsString("dropped")).containsOnly("false");

        api.fill(homework + "/rules", "due", "2027-01-31 23:59", "close", "2027-02-05 23:59");
        api.fill(homework + "/rules", "lateDays", 0);
        assertThat(api.attempt(homework + "/rules", "due", "2026-01-31 23:59", "close", "")
                        .body())
                .contains("would see the hidden cases");
        api.fill("/api" + course.assignment("hw2") + "/rules", "release", "2027-06-01 09:00", "counting", "best");
        assertThat(Client.json(course.api("ana").get(base + "/assignments").body())
                        .findValuesAsString("due"))
                .containsExactly("2027-01-31T23:59");
        long upload = course.send("ana", "hw1", Pancakes.scoring(40));
        assertThat(course.api("ana")
                        .get("/api/submissions/" + upload + "/report.txt")
                        .body())
                .contains("1 day late, which costs 10%. It is worth 36 points.");
        JsonNode late = Client.json(api.get(homework + "/grades").body()).get(0);
        assertThat(List.of(
                        late.get("login").asString(),
                        late.get("grade").asDouble(),
                        late.get("submission").asLong()))
                .containsExactly("script-ana", 36.0, upload);

        String student = homework + "/students/" + late.get("person");
        api.fill(student + "/extension", "due", "2027-02-02T12:00");
        api.fill(student + "/extension", "attempts", 1);
        assertThat(api.attempt(student + "/extension", "dueAt", "2027-02-03 12:00")
                        .body())
                .contains("no field called dueAt");
        assertThat(api.with("Content-Type", "application/json")
                        .post(student + "/extension", "{}")
                        .statusCode())
                .isEqualTo(400);
        assertThat(course.grades().get("ana")).startsWith("40");
        api.fill(student + "/override", "ruling", "set", "score", 55, "reason", "Placeholder");
        assertThat(course.grades().get("ana")).startsWith("55");
    }

    @Test
    void aKitSubmitsItselfAndPrintsTheReport(@TempDir Path folder) throws Exception {
        Course course = campus.courseOf("terminal", "ana");
        Client ana = course.browser("ana");
        Bundle.unzip(ana.download(course.assignment("hw1") + "/kit.zip")).writeTo(folder);
        Path kit = folder.resolve("hw1");
        Files.write(
                kit.resolve("src/main/java/Solution.java"), Pancakes.scoring(40).content());
        Files.writeString(kit.resolve("diary.txt"), "private");
        ProcessBuilder submit = Shell.command(
                        System.getProperty("java.home") + "/bin/java", "-jar", "lib/pathmark-check.jar")
                .directory(kit.toFile());
        assertThat(Shell.run(submit).err()).contains("Set PATHMARK_TOKEN");
        submit.environment()
                .put(
                        "PATHMARK_TOKEN",
                        course.api("ana").headers().get("Authorization").replace("Bearer ", ""));
        Shell.Result graded = Shell.run(submit);
        assertThat(graded.out())
                .as(graded.err())
                .contains("Sending src/main/java/Solution.java\n", "not-implemented", "Not shown or counted yet");
        assertThat(graded.exitCode()).isZero();
        assertThat(course.grades().get("ana")).startsWith("40");

        StringWriter said = new StringWriter();
        Submit command = new Submit(submit.environment(), new PrintWriter(said), new PrintWriter(said));
        Files.writeString(kit.resolve("src/main/java/Solution.java"), "class Solution {");
        assertThat(command.run(kit, null)).isEqualTo(1);
        assertThat(command.run(kit, campus.anonymous.url() + course.assignment("nothing")))
                .isEqualTo(1);
        assertThat(command.run(kit, "http://pathmark.example.edu" + course.assignment("hw1")))
                .as("a token is never sent in the clear")
                .isEqualTo(2);
        assertThat(said.toString()).contains("does not compile", "404: This course has no such assignment.");
    }
}
