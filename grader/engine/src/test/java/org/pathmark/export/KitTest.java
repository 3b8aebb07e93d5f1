package org.pathmark.export;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import com.sun.net.httpserver.HttpServer;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.Writer;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.Map;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.Stream;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.engine.Grader;
import org.pathmark.engine.Graders;
import org.pathmark.export.tests.VisibleTests;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.sandbox.AnotherUser;
import org.pathmark.submit.Submit;
import org.pathmark.validation.Projects;
import org.pathmark.validation.Validation;
import org.pathmark.wire.Entry;

/** Kits of assignments that have JUnit tests. */
class KitTest {
    private static final long SECRET = 7_310_582_946_113L;

    /** Every name and literal that only hidden tests or the reference have. */
    private static final List<String> TRACES = List.of(
            "longestPalindrome",
            "ExamTest",
            "ExamOnly",
            "examCases",
            "examWord",
            "exam-word",
            "exam-list",
            "detartrated",
            "tattarrattat",
            "rotavator",
            "malayalam",
            "kinnikinnik",
            "8675309",
            "BigInteger;",
            "Mirror",
            "turnAround",
            "" + SECRET);

    private static final String REFERENCE = """
            public class Words {
                public static boolean isPalindrome(String word) { return Mirror.turnAround(word).equals(word); }
            }
            """;

    private static final String TESTS = """
            import static org.junit.jupiter.api.Assertions.*;
            import java.math.BigInteger;
            import java.nio.file.*;
            import java.util.stream.Stream;
            import org.junit.jupiter.api.*;
            import org.junit.jupiter.params.*;
            import org.junit.jupiter.params.provider.*;

            /** The last word is tattarrattat. */
            class WordsTest {
                String word, examWord;

                @BeforeEach void setUp() { word = "level"; examWord = "detartrated"; }

                @Test void plain() { assertTrue(Words.isPalindrome(word)); }

                @ParameterizedTest @CsvFileSource(resources = "/list.csv")
                void listed(String file) throws Exception { assertTrue(Words.isPalindrome(read(file))); }

                @Test void likeTheReference() { assertTrue(Words.isPalindrome("a" + Mirror.turnAround("ab"))); }

                // Try rotavator too.
                @ExamOnly @ParameterizedTest @MethodSource("examCases")
                void longestPalindrome(String text) { assertTrue(Words.isPalindrome(text + examWord + text)); }

                static Stream<String> examCases() { return Stream.of("tattarrattat", "" + BigInteger.valueOf(8675309 % 9)); }

                static String read(String file) throws Exception { return Files.readString(Path.of("data", file)); }
            }

            @Tag("hidden") @java.lang.annotation.Retention(java.lang.annotation.RetentionPolicy.RUNTIME) @interface ExamOnly {}

            @ExamOnly class ExamTest {
                @ParameterizedTest @CsvFileSource(resources = "/exam-list.csv")
                void listed(String file) throws Exception { assertTrue(Words.isPalindrome(WordsTest.read(file))); }
            }
            """;

    private static final Bundle PROJECT = Bundle.of(Stream.of(
            Bundle.file("assignment.properties", "id=words\ntitle=Words\nclasses=Words\n"),
            Bundle.file("handout.md", "Write `Words`."),
            Bundle.file("src/main/java/Words.java", REFERENCE),
            Bundle.file(
                    "src/main/java/Mirror.java",
                    "class Mirror { static String turnAround(String s) { return new StringBuilder(s).reverse().toString(); } }"),
            Bundle.file("src/test/java/WordsTest.java", TESTS),
            Bundle.file("src/test/resources/list.csv", "word.txt\n"),
            Bundle.file("src/test/resources/exam-list.csv", "exam-word.txt\n"),
            Bundle.file("src/test/resources/spare.txt", "kinnikinnik"),
            Bundle.file("src/test/resources/junit-platform.properties", "pathmark.secret=" + SECRET),
            Bundle.file("data/word.txt", "kayak"),
            Bundle.file("data/exam-word.txt", "malayalam")));

    private static KeyedAssignment words;
    private static Bundle kit;

    @BeforeAll
    static void pack() throws IOException, Rejection {
        words = publish(read(PROJECT));
        kit = Kit.of(words, Graders.shared().sandboxes());
    }

    private static AssignmentPackage read(Bundle project) throws IOException, Rejection {
        return Projects.read(
                new Upload.InMemory("project.zip", project.zip()),
                Graders.shared().intake());
    }

    private static KeyedAssignment publish(AssignmentPackage project) throws IOException, Rejection {
        return Graders.shared().keys().publish(project, SECRET);
    }

    /** Searches names and bytes, inside jars too. */
    private static List<String> tracesIn(Bundle files) throws IOException {
        List<String> found = new ArrayList<>();
        for (Entry file : files.entries().toList()) {
            String bytes = file.path() + new String(file.content(), ISO_8859_1);
            TRACES.stream()
                    // Libraries have their own uses for a class of the JDK.
                    .filter(trace ->
                            !(trace.equals("BigInteger;") && file.path().endsWith(".class")))
                    .filter(bytes::contains)
                    .forEach(found::add);
            if (file.path().endsWith(".jar")) {
                found.addAll(tracesIn(Bundle.unzip(file.content())));
            }
        }
        return found;
    }

    @Test
    void aKitHasNoTraceOfTheHiddenTestsOrTheReference() throws IOException {
        Bundle packed = Bundle.of(Stream.of(new Entry("project.jar", PROJECT.zip())));
        assertThat(tracesIn(packed)).hasSameElementsAs(TRACES);
        assertThat(tracesIn(kit)).isEmpty();
        assertThat(kit.only(path -> !path.startsWith("lib/")).contents().keySet())
                .containsExactly(
                        "README.md",
                        "data/word.txt",
                        "pom.xml",
                        "src/main/java/Words.java",
                        "src/test/java/WordsTest.java",
                        "src/test/resources/junit-platform.properties",
                        "src/test/resources/list.csv");
    }

    @Test
    void studentsAndTheAuthorAreToldWhatAKitLacks() throws IOException, Rejection {
        assertThat(kit.text("README.md").orElseThrow())
                .contains("only the grader runs them: `WordsTest.likeTheReference`");
        List<String> steps = new ArrayList<>();
        new Validation(Graders.shared(), steps::add).run(words.assignmentPackage(), SECRET);
        assertThat(String.join("\n", steps))
                .contains("WordsTest.likeTheReference, since it uses Mirror", "them: src/test/resources/spare.txt.");
    }

    @Test
    void hiddenTestsThatTheSettingsShowAreInTheKit() throws IOException, Rejection {
        KeyedAssignment shown = publish(words.assignmentPackage().with(Map.of("hiddenCases", "shown")));
        assertThat(tracesIn(VisibleTests.of(shown, Graders.shared().sandboxes()).files()))
                .contains("longestPalindrome", "malayalam")
                .doesNotContain("Mirror", "" + SECRET);
    }

    @Test
    void aVisibleTestThatTheStarterCannotCompileIsRefused() throws IOException, Rejection {
        KeyedAssignment lacking =
                publish(read(PROJECT.with(Stream.of(Bundle.file("starter/Words.java", "public class Words {}")))));
        assertThatThrownBy(() -> VisibleTests.of(lacking, Graders.shared().sandboxes()))
                .isInstanceOf(Rejection.class)
                .hasMessageContainingAll("only the starter", "WordsTest.java", "isPalindrome");
    }

    @Test
    void whatAKitSubmitsOfNamedClassesIsGraded(@TempDir Path folder) throws IOException, InterruptedException {
        kit.with(PROJECT.entries(path -> path.startsWith("src/main/"))).writeTo(folder);
        AtomicReference<byte[]> form = new AtomicReference<>();
        HttpServer server = HttpServer.create(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0), 0);
        server.createContext("/", exchange -> {
            if (exchange.getRequestMethod().equals("POST")) {
                form.set(exchange.getRequestBody().readAllBytes());
            }
            exchange.getResponseHeaders().add("Location", "/api/submissions/1");
            exchange.sendResponseHeaders(200, -1);
            exchange.close();
        });
        server.start();
        try {
            PrintWriter silent = new PrintWriter(Writer.nullWriter());
            new Submit(Map.of("PATHMARK_TOKEN", "token"), silent, silent)
                    .run(folder, "http://localhost:" + server.getAddress().getPort() + "/courses/c/assignments/words");
        } finally {
            server.stop(0);
        }
        String text = new String(form.get(), ISO_8859_1);
        byte[] zip = Arrays.copyOfRange(form.get(), text.indexOf("\r\n\r\n") + 4, text.lastIndexOf("\r\n--"));
        assertThat(Bundle.unzip(zip).contents().keySet())
                .containsExactly("src/main/java/Mirror.java", "src/main/java/Words.java");
        assertThat(Graders.shared()
                        .grade(words, new Upload.InMemory("kit.zip", zip), Selection.all())
                        .cases())
                .hasSize(6)
                .allMatch(CaseResult::passed);
    }

    @Test
    void testsAreGradedWhereBubblewrapIsMissing() throws IOException {
        assumeTrue(System.getProperty("user.name").equals("root"), "only root can change user");
        Bundle solution = PROJECT.only(path -> path.startsWith("src/main/"));
        try (Grader grader = new Grader(new AnotherUser(System.getenv()), Graders.KEYS, 0)) {
            assertThat(grader.grade(words, new Upload.InMemory("words.zip", solution.zip()), Selection.all())
                            .cases())
                    .hasSize(6)
                    .allMatch(CaseResult::passed);
        }
    }

    @Test
    @Tag("drill")
    void mavenRunsTheTemplatesVisibleTestsOnAStudentsSolution(@TempDir Path folder) throws IOException, Rejection {
        Bundle project = Example.withTests();
        Kit.of(publish(read(project)), Graders.shared().sandboxes()).writeTo(folder);
        Files.writeString(
                folder.resolve("src/main/java/Solution.java"),
                project.text("src/main/java/staff/LargestFirst.java")
                        .orElseThrow()
                        .replaceAll("package .*|.*Mistake.*", "")
                        .replace("LargestFirst", "Solution"));
        ProcessBuilder maven = new ProcessBuilder("mvn", "--batch-mode", "test")
                .directory(folder.toFile())
                .redirectErrorStream(true);
        maven.environment().put("MAVEN_OPTS", "-XX:TieredStopAtLevel=1 -XX:+UseSerialGC");
        assertThat(new String(maven.start().getInputStream().readAllBytes(), UTF_8))
                .contains("Tests run: 6, Failures: 1, Errors: 0", "ChangeTest.looksBeyondTheLargestCoin");
    }
}
