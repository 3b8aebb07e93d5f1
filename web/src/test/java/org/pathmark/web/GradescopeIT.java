package org.pathmark.web;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.within;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import org.apache.commons.compress.archivers.zip.ZipFile;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Catalog;
import org.pathmark.sandbox.Jars;
import tools.jackson.databind.JsonNode;

/** The exported autograder, in a folder laid out as Gradescope's. */
@Tag("drill")
class GradescopeIT {
    @TempDir
    static Path folder;

    private static Path root;

    @BeforeAll
    static void export() throws IOException, InterruptedException {
        Path zip = folder.resolve("autograder.zip");
        assertThat(Shell.run(Shell.pathmark("assignment", "export", "routes", "--gradescope", zip))
                        .exitCode())
                .isZero();
        root = folder.resolve("autograder");
        Bundle.read(zip).writeTo(root.resolve("source"));
        Files.copy(root.resolve("source/run_autograder"), root.resolve("run_autograder"));
        Files.createDirectory(root.resolve("results"));
        Files.createDirectory(root.resolve("submission"));
        Files.createSymbolicLink(
                Files.createDirectory(folder.resolve("broken")).resolve("bwrap"), Path.of("/bin/false"));
        try (ZipFile archive = ZipFile.builder().setPath(zip).get()) {
            assertThat(Stream.of("setup.sh", "run_autograder"))
                    .allMatch(script -> archive.getEntry(script).getUnixMode() == 0100755);
            assertThat(Jars.installed().ofTestSandbox())
                    .allMatch(jar -> archive.getEntry("sandbox/" + jar.getFileName()) != null);
        }
    }

    private static JsonNode run(byte[] jar, boolean sandboxed) throws IOException, InterruptedException {
        Files.write(root.resolve("submission/solution.jar"), jar);
        Shell.run(Shell.command("chmod", "-R", "a+rwX", folder));
        ProcessBuilder command = Shell.command("bash", root.resolve("run_autograder"));
        command.environment()
                .merge("PATH", sandboxed ? "" : folder.resolve("broken") + ":", (path, first) -> first + path);
        Shell.Result result = Shell.run(command);
        assertThat(result.exitCode()).as(result.err()).isZero();
        assertThat(result.err().contains("as a user of its own")).isEqualTo(!sandboxed);
        return Client.json(Files.readString(root.resolve("results/results.json")));
    }

    @Test
    void resultsHaveGradescopesFormAndHideHiddenCases() throws IOException, InterruptedException {
        JsonNode results = run(
                Catalog.read(Jars.installed().builtin())
                        .find("routes")
                        .orElseThrow()
                        .sample("NeverReopens")
                        .jar()
                        .content(),
                true);
        assertThat(results.get("output_format").asString()).isEqualTo("text");
        assertThat(results.get("tests").findValues("max_score").stream()
                        .mapToDouble(JsonNode::asDouble)
                        .sum())
                .isCloseTo(100, within(1e-6));
        assertThat(results.get("score").asDouble()).isBetween(60.0, 99.0);
        assertThat(results.findValuesAsString("status")).containsOnly("passed", "failed");
        assertThat(results.get("tests"))
                .filteredOn(test -> test.get("name").asString().contains("hidden-map"))
                .isNotEmpty()
                .allMatch(test -> test.get("visibility").asString().equals("after_published"));
    }

    @Test
    void withoutBubblewrapASubmissionCanReadNeitherTheKeyNorTheResults() throws IOException, InterruptedException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can change user");
        String source = """
                public class Solution implements org.pathmark.roads.RouteFinding {
                    public double heuristic(org.pathmark.roads.Junction junction, org.pathmark.roads.RoadMap map) {
                        for (String name : new String[] {"source/secret", "source/keys", "results", "submission"}) {
                            java.io.File file = new java.io.File("%s", name);
                            if (file.canRead() || file.canWrite()) throw new Error(name);
                        }
                        return 0;
                    }
                    public <S> java.util.Optional<java.util.List<S>> uniformCost(org.pathmark.api.Problem<S> p) { return null; }
                    public <S> java.util.Optional<java.util.List<S>> aStar(org.pathmark.api.Problem<S> p, org.pathmark.api.Heuristic<S> h) { return null; }
                }
                """.formatted(root);
        JsonNode first = run(
                        Bundle.of(Stream.of(Bundle.file("Solution.java", source)))
                                .zip(),
                        false)
                .at("/tests/0");
        assertThat(first.get("status").asString()).as(first.toString()).isEqualTo("passed");
    }
}
