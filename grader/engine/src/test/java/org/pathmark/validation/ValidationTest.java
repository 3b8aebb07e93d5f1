package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.junit.jupiter.api.Named;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.Arguments;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathmark.build.OwnInstance;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Settings;
import org.pathmark.engine.Grader;
import org.pathmark.engine.Graders;
import org.pathmark.export.Example;
import org.pathmark.formats.TextFile;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.key.Case;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;

/** Each of an author's mistakes is caught by name. They are edits to the example, cut down to five pancakes. */
@Execution(ExecutionMode.CONCURRENT)
class ValidationTest {
    private static final String PILE = "src/main/java/pancakes/Pile.java";
    private static final String PROBLEM = "src/main/java/pancakes/Pancakes.java";
    private static final String OUTLINE = "src/main/java/staff/PancakeAssignment.java";
    private static final String REFERENCE = "src/main/java/staff/Reference.java";
    private static final String IN_PILE = "/** Returns the pile with";

    static Bundle edit(Bundle project, String path, String old, String replacement) {
        String text = project.text(path).orElseThrow();
        assertThat(text).contains(old);
        return project.with(Stream.of(Bundle.file(path, text.replace(old, replacement))));
    }

    private static KeyedAssignment validate(Bundle project) throws IOException, Rejection {
        Grader grader = Graders.shared();
        return new Validation(grader, step -> {})
                .run(Projects.read(new Upload.InMemory("project.zip", project.zip()), grader.intake()), 0);
    }

    static Bundle small() throws IOException {
        return edit(Example.project(), OUTLINE, "2 4 6 8 1 3 5 7", "2 4 1 3 5");
    }

    private static Arguments mistake(String name, String path, String old, String replacement, String words) {
        return Arguments.of(Named.of(name, path), old, replacement, words);
    }

    static Stream<Arguments> mistakes() {
        return Stream.of(
                mistake(
                        "a stale handout",
                        "handout.md",
                        "{{points.aStar}}",
                        "{{points.greedy}}",
                        "The handout gives the points of greedy"),
                mistake(
                        "no equals",
                        PILE,
                        IN_PILE,
                        "public boolean equals(Object other) { return this == other; } " + IN_PILE,
                        "pancakes.Pile needs equals"),
                mistake(
                        "no hashCode",
                        PILE,
                        IN_PILE,
                        "public int hashCode() { return System.identityHashCode(this); } " + IN_PILE,
                        "pancakes.Pile needs hashCode"),
                mistake(
                        "mutable states",
                        PILE,
                        "Collections.reverse(flipped.subList(0, count));",
                        "Collections.reverse(sizes.subList(0, count));",
                        "must not be mutable"),
                mistake(
                        "no parse",
                        PILE,
                        "public static Pile parse",
                        "static Pile parse",
                        "pancakes.Pile must be public, with a public static parse"),
                mistake(
                        "a parse that loses something",
                        PILE,
                        "return sizes.stream().map(String::valueOf)",
                        "return sizes.stream().sorted().map(String::valueOf)",
                        "does not give back what toString wrote"),
                mistake(
                        "a negative cost",
                        PROBLEM,
                        "pile.flip(count), 1)",
                        "pile.flip(count), -1)",
                        "costs -1.0. Costs must be positive"),
                mistake(
                        "an inadmissible reference",
                        REFERENCE,
                        "return (double)",
                        "return 2.0 *",
                        "reference heuristic \"gaps\" is unsound. h = 2 on"),
                mistake("a space too large", OUTLINE, "2 4 1 3 5", "2 4 6 8 1 3 5 7 9 10", "more than 500,000 states"),
                mistake(
                        "an endless loop",
                        PILE,
                        "List<Integer> flipped =",
                        "while (count > 2) {} List<Integer> flipped =",
                        "endless loop.*pancakes.Pile.flip\\(Pile.java:"),
                mistake(
                        "an exception",
                        PROBLEM,
                        "rangeClosed(2, pile.sizes().size())",
                        "rangeClosed(2, 99)",
                        "PancakeAssignment.java, part 1 .*instance \"pile\", state 2 4 1 3 5: .*IndexOutOfBounds.*pancakes.Pile.flip"),
                mistake(
                        "a compile error",
                        REFERENCE,
                        "sizes.add(",
                        "sizes.append(",
                        "staff/Reference.java:\\d+: cannot find symbol"),
                mistake(
                        "a file of the host's",
                        OUTLINE,
                        "Reference gaps =",
                        "try { new java.io.FileReader(\"" + Path.of("pom.xml").toAbsolutePath()
                                + "\").close(); } catch (java.io.IOException e) { throw new Error(e); } Reference gaps =",
                        "opened a file"),
                mistake(
                        "chance in the outline",
                        OUTLINE,
                        "1000, 1, 0.1",
                        "1000, 1 + Math.random(), 0.1",
                        "came out differently"),
                mistake(
                        "a wrong solution that is right",
                        "src/main/java/staff/Hasty.java",
                        "return greedy(",
                        "return super.aStar(",
                        "Hasty is marked as wrong in aStar, but loses no marks"),
                mistake(
                        "a right solution that is wrong",
                        "src/main/java/staff/Hasty.java",
                        "@Mistake(method = \"aStar\")",
                        "",
                        "Hasty should score 100%"),
                mistake(
                        "a solution among the students' classes",
                        PROBLEM,
                        "public record Pancakes",
                        "class Crib extends staff.Reference {} public record Pancakes",
                        "pancakes.Crib is in the interface's package"),
                mistake(
                        "a method with no part",
                        "src/main/java/pancakes/PancakeSearch.java",
                        "Annealing {}",
                        "Annealing, org.pathmark.api.Greedy {}",
                        "Nothing grades the method greedy"),
                mistake(
                        "points for another method",
                        Settings.FILE,
                        "points.aStar",
                        "points.astar",
                        "points.astar names no part of the outline"),
                mistake(
                        "an interface that lacks a part's",
                        "src/main/java/pancakes/PancakeSearch.java",
                        ", AStar, Annealing",
                        ", Annealing",
                        "pancakes.PancakeSearch does not extend it. Add \"extends AStar\""),
                mistake("a misspelt setting", Settings.FILE, "title=", "titel=", "no setting called titel"),
                mistake(
                        "a missing image",
                        AssignmentPackage.HANDOUT,
                        "flip.svg",
                        "flop.svg",
                        "flop.svg, which is not an image"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("mistakes")
    @Tag("drill")
    void itIsCaughtByName(String path, String old, String replacement, String words) throws IOException {
        Bundle undrawn =
                edit(small(), "src/main/java/staff/PancakeAssignment.java", "Pile.parse(state).sizes()", "List.of(1)");
        Bundle mutable = edit(
                edit(undrawn, path, old, replacement),
                PILE,
                "::valueOf).toList());",
                "::valueOf).collect(Collectors.toList()));");
        Bundle brief =
                words.startsWith("endless") ? edit(mutable, Settings.FILE, "id=", "secondsToBuild=2\nid=") : mutable;
        assertThatThrownBy(() -> validate(brief))
                .isInstanceOf(Rejection.class)
                .message()
                .containsPattern(words);
    }

    @Test
    void aDrawingThatThrowsIsCaught() throws IOException {
        Bundle project = edit(small(), "src/main/java/staff/PancakeAssignment.java", "y += 11;", "y /= 0 * size;");
        assertThatThrownBy(() -> validate(project))
                .hasMessageContainingAll("draw method failed", "ArithmeticException");
    }

    @Test
    void settingsChangeThePointsAndTheHiddenCasesButNotTheKeyAsBuilt() throws IOException, Rejection {
        KeyedAssignment usual = Graders.published("routes");
        AssignmentPackage changed = usual.assignmentPackage()
                .with(Map.of("points.heuristic", "0", "points.aStar", "12,5", "hiddenCases", "None"));
        KeyedAssignment published = Graders.shared().keys().publish(changed, 0);
        assertThat(published.key().points()).containsExactly(Map.entry("uniformCost", 30.0), Map.entry("aStar", 12.5));
        assertThat(published.key().cases())
                .noneMatch(Case::hidden)
                .noneMatch(subject -> subject.id().contains("hidden"));
        assertThat(published.handout()).contains("`aStar`: 12.5 points", "**Not graded:** `heuristic`");
        assertThat(published.version()).isNotEqualTo(usual.version());
        assertThat(Graders.shared().keys().file(changed, 0))
                .isEqualTo(Graders.shared().keys().file(usual.assignmentPackage(), 0));
    }

    static Stream<Arguments> ownFiles() {
        return Stream.of(
                Arguments.of(
                        "uninformed-search",
                        Map.of("My boards.txt", "123456078\n123405786", "walk.txt", "S.#\n..G"),
                        "depthLimited/path/own-My-boards-2 depthFirst/path/own-walk"),
                Arguments.of(
                        "routes",
                        Map.of(
                                "r.csv",
                                "from,to,km\nA,B,5\nB,C,5",
                                "p.csv",
                                "name,x,y\nA,0,0\nB,3,4\nC,6,0",
                                "g.gr",
                                "p sp 2 1\na 1 2 3"),
                        "heuristic/admissible/own-r aStar/optimal/own-g"),
                Arguments.of(
                        "local-search",
                        Map.of(
                                "t.tsp",
                                "TYPE: TSP\nDIMENSION: 4\nEDGE_WEIGHT_TYPE: EUC_2D\nNODE_COORD_SECTION\n1 0 0\n2 0 9\n3 9 0\n4 9 9"),
                        "hillClimbing/climb/own-t annealing/quality/own-t"),
                Arguments.of(
                        "maze",
                        Map.of("a.map", "height 1\nwidth 3\nmap\n...", "a.map.scen", "0 a.map 3 1 0 0 2 0 2"),
                        "heuristic/strength/own-a greedy/path/own-a"));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("ownFiles")
    @Tag("drill")
    void ownFilesBecomeCasesOfTheMethodsThatTheySuit(String id, Map<String, String> files, String ids)
            throws IOException, Rejection {
        List<OwnInstance> instances = InstanceFiles.read(
                new TreeMap<>(files)
                        .entrySet().stream()
                                .map(file -> new TextFile(file.getKey(), file.getValue()))
                                .toList(),
                true);
        KeyedAssignment published = Graders.shared()
                .keys()
                .publish(Graders.published(id).assignmentPackage().withInstances(instances), 0);
        Report report = Graders.shared()
                .grade(
                        published,
                        published.assignmentPackage().sample("Reference"),
                        Selection.matching(subject -> subject.contains("own-")));
        assertThat(report.cases())
                .allMatch(result -> result.passed() && result.hidden())
                .extracting(CaseResult::id)
                .contains(ids.split(" ", -1));
    }

    @Test
    void tooManyRoadsAreRefusedBeforeTheyAreMadeAMap() {
        TextFile roads = new TextFile("g.gr", "p sp 2 250001\n" + "a 1 2 3\n".repeat(250_001));
        assertThatThrownBy(() -> InstanceFiles.read(List.of(roads), false))
                .hasMessageContaining("limit of 250,000 roads or junctions");
        TextFile half = new TextFile("h.gr", "p sp 2 125001\n" + "a 1 2 3\n".repeat(125_001));
        assertThatThrownBy(() -> InstanceFiles.read(List.of(half, half), false))
                .hasMessageContaining("these files over the limit of 250,000 roads");
    }

    @Test
    void aFileThatSuitsNoMethodIsRefused() throws Rejection {
        AssignmentPackage routes = Graders.published("routes")
                .assignmentPackage()
                .withInstances(InstanceFiles.read(List.of(new TextFile("b.txt", "123456078")), false));
        assertThatThrownBy(() -> Graders.shared().keys().publish(routes, 0))
                .hasMessageContaining("own-b cannot be used. No method");
    }
}
