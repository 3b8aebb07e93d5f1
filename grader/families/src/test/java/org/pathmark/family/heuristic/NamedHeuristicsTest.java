package org.pathmark.family.heuristic;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleBiFunction;
import java.util.function.ToIntFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.Displayed;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.api.SuccessorCalls;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Part;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.KeyBuilder;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.heuristic.picture.Mismatch;
import org.pathmark.family.heuristic.run.Estimates;
import org.pathmark.family.heuristic.run.HeuristicTrial;
import org.pathmark.grading.Metrics;
import org.pathmark.grading.Selection;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Metric;
import org.pathmark.report.Report;
import org.pathmark.wire.TrialContext;

/** The problem is to count down to 0 by steps of 1 or 2, so h* is half of the number, rounded up. */
public class NamedHeuristicsTest {
    public interface Counting {
        int thirds(int left);

        double halves(Integer left, Countdown problem);
    }

    public record Countdown(Integer start) implements Problem<Integer>, Displayed<Integer> {
        public static Countdown parse(String text) {
            return new Countdown(Integer.valueOf(text));
        }

        @Override
        public boolean isGoal(Integer left) {
            return left == 0;
        }

        @Override
        public List<Step<Integer>> successors(Integer left) {
            SuccessorCalls.count();
            return List.of(new Step<>(Math.max(0, left - 1), 1), new Step<>(Math.max(0, left - 2), 1));
        }

        @Override
        public String display(Integer left) {
            return "T-" + left;
        }

        @Override
        public String toString() {
            return start.toString();
        }
    }

    private record Solution(ToIntFunction<Integer> first, ToDoubleBiFunction<Integer, Countdown> second)
            implements Counting {
        @Override
        public int thirds(int left) {
            return first.applyAsInt(left);
        }

        @Override
        public double halves(Integer left, Countdown problem) {
            return second.applyAsDouble(left, problem);
        }
    }

    /** Takes words off a list, which holds the characters that lists are written with. It counts no calls. */
    public record Words(List<String> start) implements Problem<List<String>> {
        @Override
        public boolean isGoal(List<String> words) {
            return words.isEmpty();
        }

        @Override
        public List<Step<List<String>>> successors(List<String> words) {
            return words.isEmpty() ? List.of() : List.of(new Step<>(List.copyOf(words.subList(1, words.size())), 1));
        }
    }

    public interface Sizing {
        int size(List<String> words);
    }

    /** A state that a heuristic can change. */
    public static final class Cell {
        private static int parsed;
        int left;

        Cell(int left) {
            this.left = left;
        }

        public static Cell parse(String text) {
            parsed++;
            return new Cell(Integer.parseInt(text));
        }

        @Override
        public boolean equals(Object other) {
            return other instanceof Cell cell && cell.left == left;
        }

        @Override
        public int hashCode() {
            return left;
        }

        @Override
        public String toString() {
            return "" + left;
        }
    }

    public record Cells(Cell start) implements Problem<Cell> {
        @Override
        public boolean isGoal(Cell cell) {
            return cell.left == 0;
        }

        @Override
        public List<Step<Cell>> successors(Cell cell) {
            return List.of(new Step<>(new Cell(Math.max(0, cell.left - 1)), 1));
        }
    }

    public interface Reading {
        int first(Cell cell);

        default int second(Cell cell) {
            return cell.left;
        }
    }

    private static final Instance<Integer, Countdown> THIRTY = Instance.of("thirty", new Countdown(30));
    private static final Solution RIGHT = new Solution(left -> left / 3, (left, _) -> left / 2.0);
    private static final Key KEY = key(
            RIGHT,
            HeuristicPart.of("thirds", THIRTY).equalToReference(),
            HeuristicPart.of("halves", THIRTY)
                    .dominating("thirds")
                    .withBudget(2)
                    .onLeaderboard());

    private static Key key(Object reference, Part... parts) {
        return KeyBuilder.build(_ -> Outline.of(reference, parts), List.of(), 0);
    }

    private static Report grade(Object solution) {
        return InProcessGrading.grade(KEY, solution, Selection.all());
    }

    private static Report withHalves(ToDoubleBiFunction<Integer, Countdown> halves) {
        return grade(new Solution(RIGHT.first(), halves));
    }

    private static CaseResult result(Report report, String id) {
        return report.cases().stream()
                .filter(result -> result.id().startsWith(id))
                .findFirst()
                .orElseThrow();
    }

    private static double afterCalls(int calls, Integer left) {
        IntStream.range(0, calls).parallel().forEach(_ -> new Countdown(1).successors(left));
        return left / 2.0;
    }

    @Test
    void eachHeuristicIsAPartAndAllShareOneTextOfTheStates() {
        assertThat(KEY.points()).containsOnlyKeys("thirds", "halves").containsValue(100.0);
        assertThat(KEY.cases())
                .extracting(Case::id)
                .contains("thirds/definition/thirty", "halves/dominance/thirty", "halves/strength/thirty")
                .doesNotContain("thirds/strength/thirty");
        assertThat(grade(RIGHT).score()).isEqualTo(200);
        assertThat(((HeuristicTrial) KEY.checks().getFirst().trial()).states())
                .isSameAs(((HeuristicTrial) KEY.checks().getLast().trial()).states());
    }

    @Test
    void aDifferenceFromTheDefinitionIsShownNearestTheGoalAndCostsNothingInTheOther() {
        Report report = grade(new Solution(left -> left / 2, RIGHT.second()));
        assertThat(report.failures()).singleElement().satisfies(failure -> {
            assertThat(failure.id()).isEqualTo("thirds/definition/thirty");
            assertThat(failure.message()).contains("h = 1 on T-2, but its definition gives 0", "higher on each");
            assertThat(failure.pictures())
                    .singleElement()
                    .isInstanceOfSatisfying(
                            Mismatch.class,
                            picture -> assertThat(picture.scene().label(picture.state()))
                                    .isEqualTo("T-2"));
        });
    }

    @Test
    void dominanceIsNotEarnedByACopyByLessOrByOverestimating() {
        assertThat(result(withHalves((left, _) -> RIGHT.thirds(left)), "halves/dominance"))
                .matches(result -> result.score() == 0 && result.message().contains("equals a right thirds"));
        assertThat(result(withHalves((left, _) -> left / 4.0), "halves/dominance"))
                .matches(result -> result.score() == 0
                        && result.message().contains("h = 0.75 on T-3, where a right thirds gives 1"));
        assertThat(result(withHalves((left, _) -> left), "halves/dominance"))
                .matches(result -> result.score() == 0 && result.message().contains("overestimating"));
    }

    @Test
    void onlyTheRankedHeuristicCountsOnTheLeaderboard() {
        assertThat(Metrics.of(KEY, grade(new Solution(left -> left, RIGHT.second()))))
                .containsKey(Metric.MEAN_RATIO)
                .isEqualTo(Metrics.of(KEY, grade(RIGHT)));
        assertThat(Metrics.of(KEY, withHalves((left, _) -> afterCalls(3, left))))
                .isEmpty();
        assertThat(Metrics.areMeasuredBy(key(RIGHT, HeuristicPart.of("halves", THIRTY))))
                .isFalse();
    }

    @Test
    void theBudgetIsForEachEstimateOnAnyProblemAndThread() {
        assertThat(withHalves((left, _) -> afterCalls(2, left)).score()).isEqualTo(200);
        Report over = withHalves((left, _) -> afterCalls(left == 7 ? 3 : 0, left));
        assertThat(over.score()).isEqualTo(100);
        assertThat(result(over, "halves/strength").message()).contains("estimate for T-7 made 3 calls", "is 2 calls");
    }

    @Test
    void aTableFilledInAnEarlierCaseOrInTheConstructorIsChargedToo() throws Exception {
        Check check = KEY.checks().getLast();
        TrialContext context = new TrialContext(getClass().getClassLoader());
        check.trial().run(new Solution(RIGHT.first(), (left, _) -> afterCalls(5, left)), 0, context);
        assertThat(message(check, context)).contains("earlier case", "5 calls");
        context.noteCalls(TrialContext.CONSTRUCTOR, 31);
        assertThat(message(check, context)).contains("constructor", "31 calls");
    }

    private static String message(Check check, TrialContext context) throws Exception {
        return check.judge(check.trial().run(RIGHT, 0, context), 0)
                .find(check.cases().getFirst().aspect(), List.of())
                .message();
    }

    @Test
    void aListOfAnyStringsArrivesWholeAndCannotBeChanged() {
        List<String> start = List.of("a, b", "", "[\\]");
        Key key = key(
                (Sizing) List::size,
                HeuristicPart.of("size", Instance.of("three", new Words(start))).equalToReference());
        Set<List<String>> asked = new HashSet<>();
        Sizing noting = words -> {
            asked.add(new ArrayList<>(words));
            return words.size();
        };
        assertThat(InProcessGrading.grade(key, noting, Selection.all()).score()).isEqualTo(100);
        assertThat(asked).containsOnly(start, start.subList(1, 3), start.subList(2, 3), List.of());
        Sizing changing = words -> words.add("") ? words.size() - 1 : 0;
        assertThat(InProcessGrading.grade(key, changing, Selection.all()).score())
                .isZero();
    }

    @Test
    void statesAreParsedOnceForAllHeuristicsUnlessOneChangesThem() throws Exception {
        Instance<Cell, Cells> three = Instance.of("three", new Cells(new Cell(3)));
        Reading right = cell -> cell.left;
        Key key = key(right, HeuristicPart.of("first", three), HeuristicPart.of("second", three));
        Reading changing = cell -> cell.left++;
        for (Reading solution : List.of(right, changing)) {
            TrialContext context = new TrialContext(getClass().getClassLoader());
            System.gc(); // States are kept only while the heap has room.
            Cell.parsed = 0;
            key.checks().getFirst().trial().run(solution, 0, context);
            assertThat(((Estimates) key.checks().getLast().trial().run(solution, 0, context)).values())
                    .containsExactly(3, 2, 1, 0);
            assertThat(Cell.parsed).isEqualTo(solution.equals(right) ? 4 : 8);
        }
    }

    @Test
    void theRulesForAHandoutHaveTheCasesPoints() {
        Check check = KEY.worth(_ -> 35).checks().getLast();
        assertThat(check.rules(check.cases()).orElseThrow())
                .contains("Rule for `halves`", "of each problem | 12 |", "may make 2 calls")
                .doesNotContain("Equal to its definition");
    }

    @Test
    void anAuthorIsToldWhatToMend() {
        assertRefused(RIGHT, HeuristicPart.of("quarters", THIRTY), "no interface of", "int quarters(Integer state);");
        assertRefused(
                RIGHT,
                HeuristicPart.of("thirds", THIRTY).dominating("halves"),
                "thirds does not dominate halves on the instance thirty: h = 0 on T-1");
        assertRefused(
                new Solution(left -> left, RIGHT.second()),
                HeuristicPart.of("thirds", THIRTY).equalToReference(),
                "Solution.thirds, on the instance thirty, is unsound");
        Instance<List<String>, Words> words = Instance.of("one", new Words(List.of("a")));
        assertRefused(RIGHT, HeuristicPart.of("thirds", words), "Counting.thirds cannot be graded as a heuristic");
        assertRefused(
                (Sizing) List::size,
                HeuristicPart.of("size", words).withBudget(0),
                "Words.successors is not counted",
                "SuccessorCalls.count();");
        assertRefused(
                (Informed<List<String>, Words>) (_, _) -> 0,
                HeuristicPart.of("heuristic", words),
                "Words must be public, with a public static parse");
    }

    private static void assertRefused(Object reference, Part part, String... words) {
        assertThatThrownBy(() -> key(reference, part))
                .isInstanceOf(AuthoringException.class)
                .hasMessageContainingAll(words);
    }
}
