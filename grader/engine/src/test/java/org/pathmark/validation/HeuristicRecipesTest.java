package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Starter;
import org.pathmark.engine.Grader;
import org.pathmark.engine.Graders;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;

/** The recipes for several heuristics, and for a budget of calls, are valid in real sandboxes. */
@Tag("drill")
class HeuristicRecipesTest {
    private static KeyedAssignment validate(String recipe) throws IOException, Rejection {
        Grader grader = Graders.shared();
        Path folder = Path.of(System.getProperty("pathmark.root"), "grader/engine/src/test/resources/recipes", recipe);
        return new Validation(grader, _ -> {}).run(Projects.read(new Upload.OnDisk(folder), grader.intake()), 0);
    }

    private static Report grade(KeyedAssignment assignment, String sample) throws IOException, Rejection {
        return Graders.shared().grade(assignment, assignment.assignmentPackage().sample(sample), Selection.all());
    }

    @Test
    void twoHeuristicsOnStrings() throws IOException, Rejection {
        KeyedAssignment tiles = validate("two-heuristics");
        assertThat(Starter.of(tiles)).contains("int hamming(String board)", "manhattan(String board, Puzzle puzzle)");
        assertThat(tiles.handout()).contains("Equal to its definition", "Dominates a right `hamming`", "0 calls");
        assertThat(grade(tiles, "CountsTheBlank").failures())
                .allMatch(failure -> failure.method().equals("hamming"))
                .allMatch(failure -> failure.diagnoses().getFirst().hint().equals("The blank is not a tile."))
                .extracting(CaseResult::message)
                .anyMatch(message -> message.contains("h = 2 on 123 / 456 / 7_8, but its definition gives 1"));
        assertThat(grade(tiles, "RowsAlone").failures())
                .extracting(CaseResult::message)
                .anyMatch(message -> message.contains("h = 0 on 123 / 456 / 7_8, where a right hamming gives 1"));
        assertThat(grade(tiles, "SolvesInTheConstructor").failures())
                .isNotEmpty()
                .allMatch(failure -> failure.method().equals("manhattan"))
                .allMatch(failure -> failure.message().contains("made 181,440 calls"));
    }

    @Test
    void aBudgetOnLists() throws IOException, Rejection {
        KeyedAssignment pancakes = validate("call-budget");
        assertThat(Starter.of(pancakes)).contains("import java.util.List;", "heuristic(List<Integer> state");
        Report searching = grade(pancakes, "SearchesEachTime");
        assertThat(searching.score()).isZero();
        assertThat(searching.failures().getFirst().message()).startsWith("The estimate for [2, 4, 6, 1, 3, 5] made");
    }
}
