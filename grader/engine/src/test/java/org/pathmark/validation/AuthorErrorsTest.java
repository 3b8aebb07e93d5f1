package org.pathmark.validation;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.catchThrowableOfType;

import java.io.IOException;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Settings;
import org.pathmark.engine.Graders;
import org.pathmark.intake.Rejection;

/** An author's error names the file, the instance and the mend. Each is an edit to the example. */
@Tag("drill")
class AuthorErrorsTest {
    private static List<String> validate(Bundle project) throws IOException, Rejection {
        List<String> steps = new ArrayList<>();
        new Validation(Graders.shared(), steps::add)
                .run(TestProject.read(project.entries().toList()), 0);
        return steps;
    }

    @ParameterizedTest(name = "{0}")
    @CsvSource(delimiter = '|', quoteCharacter = '~', textBlock = """
            no successors | pancakes/Pancakes | return IntStream | return isGoal(pile) ? null : IntStream | instance "pile": pancakes.Pancakes.successors returned null for 1 2 3 4 5. Return an empty list
            a step to nowhere | pancakes/Pancakes | pile.flip(count), 1 | count == 3 ? null : pile.flip(count), 1 | step to null from 2 4 1 3 5. Leave
            no goal | pancakes/Pancakes | return pile.sizes().equals | return pile.sizes().isEmpty() && pile.sizes().equals | instance "pile": .*isGoal
            a guide that overestimates | staff/PancakeAssignment | guidedBy(gaps) | guidedBy((pile, _) -> 2 * gaps.heuristic(pile, eight)) | part 2 .SearchPart., instance "pile": .*for aStar is unsound.*never overestimates
            no steps | staff/PancakeAssignment | 1000, 1, 0.1 | 0, 1, 0.1 | part 3 .LocalPart., instance "piles": Its schedule has 0 steps
            cooling to 0 | staff/PancakeAssignment | 1000, 1, 0.1 | 1000, 1, 0 | instance "piles": .*Cool to a small one
            no instances | staff/PancakeAssignment | List.of(piles) | List.of() | part 1 .HeuristicPart.: It has no instance
            a reference that is no solution | staff/PancakeAssignment | SearchPart.of( | LocalPart.of(Annealing.class)).parts().isEmpty() ? null : Outline.of("gaps", SearchPart.of( | java.lang.String, does not implement Annealing
            a missing data file | staff/PancakeAssignment | Pancakes.parse("2 4 1 3 5") | Pancakes.parse(new java.util.Scanner(getClass().getResourceAsStream("pile.txt")).nextLine()) | PancakeAssignment.java:[0-9]+.*data file seems to be missing
            a constructor with parameters | staff/PancakeAssignment | public Outline outline( | public String toString() { return ""; } PancakeAssignment(int size) {} public Outline outline( | staff.PancakeAssignment needs a constructor without parameters
            an unwritten reference | staff/Reference | sizes.add( | if (!sizes.isEmpty()) throw new UnsupportedOperationException(); sizes.add( | not written yet at staff.Reference.heuristic
            a reference that fails | staff/Reference | implements PancakeSearch { | implements PancakeSearch { public <S> java.util.Optional<List<S>> aStar(org.pathmark.api.Problem<S> p, org.pathmark.api.Heuristic<S> h) { return greedy(p, h); } | Reference should score 100%.*Mend aStar in staff/Reference.java
            a misspelt method | staff/Hasty | method = "aStar" | method = "astar" | Hasty names astar.*one of heuristic, aStar, annealing
            a problem of another type | staff/PancakeAssignment | new HeuristicPart<>(Pile.class, Pancakes.class, List.of(piles), List.of(new Tier<>("gaps", 1, gaps))) | HeuristicPart.of("heuristic", Instance.of("tiles", org.pathmark.puzzle.SlidingPuzzle.parse("0 1 / 3 2 to 1 2 / 3 0"))) | instance "tiles": .*types that the interface's method takes
            """)
    void itIsToldInTheAuthorsTerms(String name, String file, String old, String replacement, String words)
            throws IOException {
        Bundle project =
                ValidationTest.edit(ValidationTest.small(), "src/main/java/" + file + ".java", old, replacement);
        String reason =
                catchThrowableOfType(Rejection.class, () -> validate(project)).reason();
        assertThat(reason)
                .as(name)
                .containsPattern("(?s)" + words)
                .doesNotContain("Solution.java", "mark it with @Mistake", "org.pathmark.build");
    }

    @Test
    void aMistakeThatOnlyThePolicyLetsThroughIsToldAndNotRefused() throws IOException, Rejection {
        Bundle small = ValidationTest.small();
        String settings = small.text(Settings.FILE).orElseThrow()
                + "treeSearch=aStar\nweight.aStar/trap=0\nweight.aStar/optimal=0\nweight.aStar/trap/one-step=1\n";
        assertThat(validate(small.with(Stream.of(Bundle.file(Settings.FILE, settings)))))
                .anyMatch(step -> step.startsWith("The settings leave out"))
                .anyMatch(step -> step.startsWith("Hasty gets full marks in aStar under these settings"));
    }
}
