package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;

import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathmark.catalog.Bundle;
import org.pathmark.db.H2Engine;
import org.pathmark.db.Restore;
import org.pathmark.installation.Installation;
import tools.jackson.databind.JsonNode;
import tools.jackson.databind.node.ObjectNode;

/** Opens what each release stored. A release's files are never changed, and each new release adds its own. */
class ReleasedDataTest {
    private static final Path RELEASES = Path.of("src/test/resources/released");

    @TempDir
    Path folder;

    static Stream<Path> releases() throws IOException {
        return MoreFiles.listFiles(RELEASES).stream();
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsDataFolderOpensWhole(Path release) throws IOException {
        Bundle.read(release.resolve("data.zip")).writeTo(folder);
        requireWhole(release);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsBackupRestoresWhole(Path release) throws IOException {
        Restore.into(new H2Engine(folder), release.resolve("backup.zip"));
        requireWhole(release);
    }

    @ParameterizedTest
    @MethodSource("releases")
    void itsKeyIsBuiltAgainWithTheSameCasesAndPoints(Path release) throws IOException {
        Bundle.read(release.resolve("data.zip")).writeTo(folder);
        JsonNode answers =
                Client.json(Files.readString(release.resolve("answers.json"))).get("answers");
        JsonNode cases =
                Client.json(answers.get("/api/submissions/1").asString()).get("cases");
        try (Installation installation =
                new Installation(new H2Engine(folder), System.getenv(), Clock.systemUTC(), 0)) {
            assertThat(installation
                            .courseAssignments
                            .published("released", "hw1", 1)
                            .key()
                            .cases())
                    .extracting(subject -> subject.id() + " " + subject.hundredths() / 100.0)
                    .isNotEmpty()
                    .containsExactlyElementsOf(cases.valueStream()
                            .map(result -> result.get("id").asString() + " "
                                    + result.get("maxScore").asDouble())
                            .toList());
        }
    }

    /** The API may add fields to an answer. */
    private static String withoutNewFields(String answer, String released) {
        return released.startsWith("{") || released.startsWith("[")
                ? withoutNewFields(Client.json(answer), Client.json(released)).toString()
                : answer;
    }

    private static JsonNode withoutNewFields(JsonNode answer, JsonNode released) {
        if (answer instanceof ObjectNode object && released.isObject()) {
            object.retain(released.propertyNames());
            object.properties().forEach(field -> withoutNewFields(field.getValue(), released.path(field.getKey())));
        } else if (answer.isArray()) {
            for (int at = 0; at < answer.size(); at++) {
                withoutNewFields(answer.get(at), released.path(at));
            }
        }
        return answer;
    }

    /** The answers are those that the release itself gave, to the token of a placeholder instructor. */
    private void requireWhole(Path release) throws IOException {
        JsonNode expected = Client.json(Files.readString(release.resolve("answers.json")));
        try (Server server = Server.open(folder, System.getenv(), Clock.systemUTC())) {
            Client anonymous = new Client(server.serve(0), Map.of());
            Client api = anonymous.bearing(expected.get("token").asString());
            expected.get("answers")
                    .properties()
                    .forEach(answer -> assertThat(withoutNewFields(
                                    api.get(answer.getKey()).body(),
                                    answer.getValue().asString()))
                            .as(answer.getKey())
                            .isEqualTo(withoutNewFields(
                                    answer.getValue().asString(),
                                    answer.getValue().asString())));
            Client browser = anonymous.inSession(
                    anonymous.fill("/sign-in", "login", expected.get("login").asString(), "password", Campus.PASSWORD));
            expected.get("pages")
                    .properties()
                    .forEach(page -> assertThat(browser.page(page.getKey()).text())
                            .contains(page.getValue().asString()));
        }
    }
}
