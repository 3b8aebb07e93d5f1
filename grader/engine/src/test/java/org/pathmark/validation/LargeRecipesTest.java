package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.engine.Grader;
import org.pathmark.engine.Graders;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;

/** The recipes for spaces that are too large to list are valid, and their large cases catch mistakes by themselves. */
@Tag("drill")
class LargeRecipesTest {
    private static KeyedAssignment validate(String recipe) throws IOException, Rejection {
        Grader grader = Graders.shared();
        Path folder = Path.of(System.getProperty("pathmark.root"), "grader/engine/src/test/resources/recipes", recipe);
        return new Validation(grader, _ -> {}).run(Projects.read(new Upload.OnDisk(folder), grader.intake()), 0);
    }

    private static CaseResult result(KeyedAssignment assignment, String sample, String id)
            throws IOException, Rejection {
        List<CaseResult> results = Graders.shared()
                .grade(assignment, assignment.assignmentPackage().sample(sample), Selection.matching(id::equals))
                .cases();
        assertThat(results).hasSize(1);
        return results.getFirst();
    }

    @Test
    void sokoban() throws IOException, Rejection {
        KeyedAssignment sokoban = validate("sokoban");
        assertThat(result(sokoban, "Reference", "heuristic/admissible/four-boxes")
                        .message())
                .contains("sampled states");
        assertThat(result(sokoban, "SideBySide", "heuristic/values/four-boxes").message())
                .contains("a goal can be reached from there");
        assertThat(result(sokoban, "InOrder", "heuristic/admissible/four-boxes").message())
                .contains("but it is solved in");
        assertThat(result(sokoban, "NoDeadEnds", "heuristic/strength/four-boxes")
                        .message())
                .contains("Weaker than corners", "dead ends");
    }

    @Test
    void integers() throws IOException, Rejection {
        KeyedAssignment integers = validate("integers");
        assertThat(result(integers, "WholeLayers", "breadthFirst/optimal/far").message())
                .contains("too large to list");
        assertThat(result(integers, "WithStack", "breadthFirst/optimal/far").message())
                .startsWith("Expansion 3 was");
    }

    @Test
    void bits() throws IOException, Rejection {
        KeyedAssignment bits = validate("bits");
        assertThat(result(bits, "Plain", "randomRestart/climb/twenty-bits").message())
                .contains("a landscape of 20 bits");
        assertThat(result(bits, "FirstBetter", "hillClimbing/climb/knapsack").passed())
                .isFalse();
        assertThat(result(bits, "TakesEveryStep", "annealing/quality/knapsack").message())
                .startsWith("Only 0 of 10 runs");
    }
}
