package org.pathmark.intake;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.engine.Student.archive;
import static org.pathmark.engine.Student.compile;
import static org.pathmark.engine.Student.file;
import static org.pathmark.engine.Student.under;
import static org.pathmark.engine.Student.zip;

import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathmark.engine.Grader;
import org.pathmark.engine.Graders;
import org.pathmark.engine.Student;
import org.pathmark.grading.Selection;
import org.pathmark.report.Report;
import org.pathmark.sandbox.Jars;
import org.pathmark.sandbox.Jdk;
import org.pathmark.wire.Entry;

/** However a solution is packed, it scores as a clean jar does. Its heuristic lives in a second class. */
@Execution(ExecutionMode.CONCURRENT)
@Tag("drill")
class IntakeFormsTest {
    private static final String MANHATTAN = """
            int sum = 0;
            for (int tile = 1; tile < 9; tile++) {
                sum += Math.abs(board.rowOf(tile) - (tile - 1) / 3) + Math.abs(board.columnOf(tile) - (tile - 1) % 3);
            }
            return sum;
            """;
    private static final String ALONE = Student.source("Solution", MANHATTAN);
    private static final Entry SOLUTION = file(
            "edu/hw/Solution.java", "package edu.hw;\n" + Student.source("Solution", "return lib.Metric.of(board);"));
    private static final Entry METRIC = file(
            "lib/Metric.java",
            "package lib;\npublic class Metric { public static int of(org.pathmark.puzzle.Board board) {" + MANHATTAN
                    + "}}");
    private static final List<Entry> SOURCES = List.of(SOLUTION, METRIC);
    private static final List<Entry> CLASSES = compile(SOLUTION, METRIC);
    private static final List<Entry> STALE = compile(
            file("edu/hw/Solution.java", "package edu.hw;\n" + Student.source("Solution", "return 0;")),
            file("edu/hw/OldName.java", "package edu.hw;\n" + Student.source("OldName", "return 0;")),
            file(
                    "lib/Metric.java",
                    "package lib;\npublic class Metric { public static int of(org.pathmark.puzzle.Board board) { return 0; }}"));
    private static final Entry TEST = file(
            "SolutionTest.java", "import org.junit.jupiter.api.Test;\n" + Student.source("SolutionTest", "return 0;"));
    private static final Entry MODULE =
            file("module-info.java", "module hw { requires org.pathmark.api; requires javafx.controls; }");
    private static final List<Entry> CLUTTER = List.of(
            file("__MACOSX/hw/._Solution.java", "\0\5\26\7"),
            file("hw/._Metric.java", "\0\5\26\7"),
            file(".DS_Store", "\0"),
            file(".git/objects/Old.java", Student.source("Old", "return 0;")),
            file("report.pdf", "%PDF-1.7"));

    private static Map<String, List<Entry>> projects() throws IOException {
        Entry api = new Entry(
                "lib/pathmark-api.jar", Files.readAllBytes(Jars.installed().api()));
        return Map.of(
                "Maven",
                        Student.flatten(
                                file("pom.xml", "<project/>"),
                                under("src/main/java/", List.of(SOLUTION, METRIC, MODULE)),
                                under("src/test/java/", List.of(TEST)),
                                under("target/classes/", STALE),
                                archive("target/hw-1.0.jar", STALE),
                                CLUTTER,
                                api),
                "Gradle",
                        Student.flatten(
                                file("build.gradle", ""),
                                under("app/src/main/java/", SOURCES),
                                under("app/build/classes/java/main/", STALE),
                                file("gradle/wrapper/gradle-wrapper.jar", "PK\3\4 cut off"),
                                api),
                "IntelliJ",
                        Student.flatten(
                                file(".idea/misc.xml", ""),
                                under("src/", SOURCES),
                                under("test/", List.of(TEST)),
                                under("out/production/hw/", STALE)),
                "Eclipse",
                        Student.flatten(
                                file(".classpath", ""),
                                under("src/", List.of(SOLUTION, METRIC, MODULE, TEST)),
                                under("bin/", STALE)));
    }

    static Stream<Named<Upload>> forms() throws IOException {
        Map<String, Upload> forms = new LinkedHashMap<>();
        forms.put("a clean jar", zip("hw.jar", file("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\n"), CLASSES));
        forms.put("a zip of sources", zip("hw.zip", SOURCES));
        forms.put(
                "sources without their folders",
                zip(
                        "hw.zip",
                        new Entry("Solution.java", SOLUTION.content()),
                        new Entry("Metric.java", METRIC.content())));
        forms.put("one source", source("Solution.java", ALONE, UTF_8));
        forms.put(
                "one class file",
                new Upload.InMemory(
                        "Solution.class",
                        compile(file("Solution.java", ALONE)).get(0).content()));
        forms.put("a source that a browser renamed", source("Solution (1).java", ALONE, UTF_8));
        forms.put("a source saved as text", source("Solution.java.txt", ALONE, UTF_8));
        forms.put(
                "a source beside its own copy",
                zip("hw.zip", file("Solution.java", ALONE), file("Solution (1).java", ALONE)));
        forms.put("a byte-order mark and CRLF", source("Solution.java", "\uFEFF" + ALONE.replace("\n", "\r\n"), UTF_8));
        forms.put(
                "comments in Windows-1252",
                source("Solution.java", "// Größe – “é”\n/* café*/" + ALONE, Charset.forName("windows-1252")));
        forms.put("comments in GBK", source("Solution.java", "// 曼哈顿距离\n/* 启发式*/" + ALONE, Charset.forName("GBK")));
        forms.put(
                "a copy with other line endings",
                zip(
                        "hw.zip",
                        file("a/Solution.java", ALONE),
                        file("b/Solution.java", "\uFEFF" + ALONE.replace("\n", "\r\n"))));
        forms.put(
                "unused files and folders whose names are not UTF-8",
                Student.zipWithNamesIn("GBK", under("作业/", SOURCES), file("作业/报告.txt", "")));
        forms.put("a damaged archive that nothing uses", zip("hw.zip", SOURCES, file("old.zip", "PK\3\4 cut off")));
        forms.put(
                "a multi-release jar",
                zip(
                        "hw.jar",
                        file("META-INF/MANIFEST.MF", "Manifest-Version: 1.0\nMulti-Release: true\n"),
                        CLASSES.get(0),
                        STALE.get(2),
                        under("META-INF/versions/11/", List.of(CLASSES.get(1))),
                        under("META-INF/versions/9/", List.of(STALE.get(2))),
                        under("META-INF/versions/999/", List.of(STALE.get(2)))));
        forms.put(
                "versions in a jar that is not multi-release",
                zip("hw.jar", CLASSES, under("META-INF/versions/11/", STALE)));
        forms.put(
                "a class that replaces a library's",
                zip("hw.zip", archive("lib/metric.jar", STALE.get(2)), archive("hw.jar", CLASSES)));
        forms.put("a jar in a zip", zip("hw.zip", archive("hw/dist/hw.jar", CLASSES), CLUTTER));
        forms.put(
                "a jar of sources in a zip in a zip", zip("hw.zip", archive("inner.zip", archive("hw.jar", SOURCES))));
        forms.put("classes in nested folders", zip("hw.zip", under("Lastname/week 3/out/", CLASSES)));
        forms.put("a zip under another extension", zip("hw.rar", SOURCES));
        forms.put(
                "backslashes",
                zip(
                        "hw.zip",
                        Student.flatten(under("hw/", SOURCES), CLUTTER).stream()
                                .map(file -> new Entry(file.path().replace('/', '\\'), file.content()))
                                .toList()));
        forms.put("paths that start with a dot", zip("hw.zip", under("./", SOURCES)));
        forms.put("a library beside the sources", zip("hw.zip", SOLUTION, archive("lib/metric.jar", compile(METRIC))));
        forms.put(
                "a fat jar whose copy of the API is broken",
                zip(
                        "hw.jar",
                        CLASSES,
                        compile(file("Board.java", "package org.pathmark.puzzle; public class Board {}"))));
        forms.put(
                "a changed copy of the API's source",
                zip("hw.zip", SOURCES, file("Board.java", "package org.pathmark.puzzle; public class Board {}")));
        forms.put("a jar with stale classes", zip("hw.jar", STALE, SOURCES));
        forms.put("classes with only their tests' sources", zip("hw.jar", CLASSES, TEST));
        forms.put(
                "classes beside an unrelated broken source",
                zip("hw.zip", CLASSES, file("Notes.java", "class Notes { to do }")));
        forms.put(
                "sources beside an unused window",
                zip(
                        "hw.zip",
                        SOURCES,
                        file(
                                "Gui.java",
                                "class Gui extends javafx.application.Application { edu.hw.Solution solution; }")));
        forms.put(
                "a solution in our own package",
                source("Solution.java", "package org.pathmark.puzzle;\n" + ALONE, UTF_8));
        forms.put(
                "a nested class with a private constructor",
                source(
                        "Main.java",
                        Student.IMPORTS + "public class Main { "
                                + ALONE.substring(Student.IMPORTS.length())
                                        .replace("public class", "private static class")
                                + "}",
                        UTF_8));
        forms.put(
                "a table in a resource",
                zip(
                        "hw.zip",
                        file("src/main/resources/one.bin", "\1"),
                        file(
                                "src/main/java/Solution.java",
                                Student.source(
                                        "Solution",
                                        MANHATTAN.replace(
                                                "return sum;",
                                                "return sum * ONE; } static final int ONE = read(); static int read() {"
                                                        + " try { return Solution.class.getResourceAsStream(\"/one.bin\").read(); } catch (Exception e) { throw new Error(e); }")))));
        for (Map.Entry<String, List<Entry>> project : new TreeMap<>(projects()).entrySet()) {
            Path folder = Files.createTempDirectory(Path.of("target"), project.getKey());
            Student.write(folder, project.getValue());
            forms.put(project.getKey() + " folder", new Upload.OnDisk(folder));
            forms.put(project.getKey() + " zip", zip("hw.zip", under("hw/", project.getValue())));
        }
        return forms.entrySet().stream().map(form -> Named.of(form.getKey(), form.getValue()));
    }

    private static Upload source(String name, String text, Charset charset) {
        return new Upload.InMemory(name, text.getBytes(charset));
    }

    private static Report grade(Grader grader, Upload upload) {
        return grader.grade(
                Graders.published("informed-search"), upload, Selection.matching(id -> id.startsWith("heuristic/")));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("forms")
    void itScoresAsACleanJarDoes(Upload upload) {
        Report report = grade(Graders.shared(), upload);
        assertThat(report.score()).as(report.message() + report.failures()).isEqualTo(35);
    }

    @Test
    void aLinkInAFolderIsNotFollowed(@TempDir Path folder) throws IOException {
        Path secret = Files.writeString(folder.resolve("Reference.java"), ALONE);
        Path submission = Files.createDirectory(folder.resolve("submission"));
        Files.createSymbolicLink(submission.resolve("Solution.java"), secret);
        assertThat(grade(Graders.shared(), new Upload.OnDisk(submission)).message())
                .contains("holds no .java file");
    }

    @Test
    void aJarBuiltByTheNewestInstalledJdkLoads(@TempDir Path folder) throws IOException, InterruptedException {
        Jdk newest = Collections.max(Jdk.installed(), Comparator.comparingInt(Jdk::feature));
        Path source = Files.writeString(folder.resolve("Solution.java"), ALONE);
        Process javac = new ProcessBuilder(
                        newest.home() + "/bin/javac",
                        "-cp",
                        Jars.installed().api().toString(),
                        source.toString())
                .start();
        assertThat(javac.waitFor()).isZero();
        try (Grader unconfigured = Graders.on(Map.of())) {
            assertThat(grade(unconfigured, new Upload.OnDisk(folder.resolve("Solution.class")))
                            .score())
                    .isEqualTo(35);
        }
    }
}
