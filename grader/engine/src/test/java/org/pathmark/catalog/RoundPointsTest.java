package org.pathmark.catalog;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.junit.jupiter.api.Test;
import org.pathmark.build.Marking;
import org.pathmark.engine.Graders;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.key.RoundPoints;

class RoundPointsTest {
    private static Key marked(Map<String, String> settings, Marking marking) throws Rejection {
        KeyedAssignment usual = Graders.published("informed-search");
        return usual.assignmentPackage().with(settings).settings().applyTo(usual.built(), marking);
    }

    private static int sum(Key key, Predicate<Case> counted) {
        return key.cases().stream().filter(counted).mapToInt(Case::hundredths).sum();
    }

    @Test
    void eachMethodHasWholeTotalsAndPlainSteps() throws Rejection {
        Key key = marked(Map.of(), Marking.SECOND);
        assertThat(key.points()).isEqualTo(Map.of("heuristic", 35.0, "aStar", 40.0, "annealing", 25.0));
        assertThat(key.withoutHidden().points()).isEqualTo(Map.of("heuristic", 35.0, "aStar", 34.0, "annealing", 18.0));
        assertThat(key.cases()).allMatch(subject -> subject.hundredths() > 0 && subject.hundredths() % 5 == 0);
    }

    @Test
    void theFirstMarkingKeepsItsHundredths() throws Rejection {
        Key key = marked(Map.of(), Marking.FIRST);
        assertThat(key.cases()).noneMatch(Case::round).map(Case::hundredths).contains(69, 71, 267);
    }

    @Test
    void showingTheHiddenCasesMovesNoPoints() throws Rejection {
        assertThat(marked(Map.of("hiddenCases", "shown"), Marking.SECOND).cases())
                .isEqualTo(marked(Map.of(), Marking.SECOND).withHiddenShown().cases());
    }

    @Test
    void aFinerStepIsTakenIfItKeepsLikeCasesEqual() {
        assertThat(RoundPoints.equally(4, 1000)).containsExactly(250, 250, 250, 250);
        assertThat(RoundPoints.equally(3, 10_000)).containsExactly(3400, 3300, 3300);
        assertThat(RoundPoints.equally(3, 700)).containsExactly(250, 225, 225);
        assertThat(RoundPoints.equally(3, 4)).containsExactly(2, 1, 1);
    }

    @Test
    void atAnyPointsZeroEarnsAtMostAThirdAndOnePassAtMostHalf() {
        for (List<String> part : List.of(
                List.of("informed-search", "heuristic", "/strength/"),
                List.of("uninformed-search", "iterativeDeepening", "/passes-"))) {
            Key built = Graders.published(part.get(0)).built();
            for (int hundredths = 100; hundredths <= 10_000; hundredths += 50) {
                int total = hundredths;
                Key key = built.worthRoundly(method -> method.equals(part.get(1)) ? total / 100.0 : 0, Case::method);
                assertThat(sum(key, _ -> true)).isEqualTo(total);
                assertThat(key.cases()).as("of %d", total).allMatch(subject -> subject.hundredths() > 0);
                assertThat(sum(key, subject -> !subject.id().contains(part.get(2))))
                        .as("%s of %d", part, total)
                        .isLessThanOrEqualTo(total / (part.get(1).equals("heuristic") ? 3 : 2));
            }
        }
    }

    @Test
    void partialCreditIsRoundedDownAndKeepsAHalfExact() throws Rejection {
        Case strength = marked(Map.of(), Marking.SECOND).cases().get(4);
        assertThat(List.of(0.0, 0.003, 0.1, 0.5, 0.684, 0.9999, 1.0))
                .map(strength::earned)
                .containsExactly(0.0, 0.0, 2.4, 12.0, 16.4, 23.9, 24.0);
    }
}
