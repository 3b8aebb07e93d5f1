package org.pathmark.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.PriorityQueue;
import java.util.Queue;
import org.jspecify.annotations.Nullable;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathmark.api.AStar;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.catalog.CasePolicy;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Settings;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Case;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Report;

/** What an instructor's weights and {@code treeSearch} do to a built-in. */
class PolicyTest {
    private static final String ONLY_SEARCH = "points.heuristic=0\npoints.annealing=0\n";

    /** A* with no closed set. */
    private record TreeSearch(boolean testsGoalEarly, double weightOfH) implements AStar {
        private record Node<S>(S state, @Nullable Node<S> parent, double g, double f) {
            Optional<List<S>> path() {
                List<S> path = new ArrayList<>();
                for (Node<S> node = this; node != null; node = node.parent) {
                    path.addFirst(node.state);
                }
                return Optional.of(path);
            }
        }

        @Override
        public <S> Optional<List<S>> aStar(Problem<S> problem, Heuristic<S> heuristic) {
            // Breaking ties towards the start is the unluckiest order.
            Queue<Node<S>> open = new PriorityQueue<>(
                    Comparator.<Node<S>>comparingDouble(Node::f).thenComparingDouble(Node::g));
            for (Node<S> node = new Node<>(problem.start(), null, 0, 0); node != null; node = open.poll()) {
                if (problem.isGoal(node.state())) {
                    return node.path();
                }
                for (Step<S> step : problem.successors(node.state())) {
                    double g = node.g() + step.cost();
                    Node<S> child = new Node<>(step.state(), node, g, g + weightOfH * heuristic.estimate(step.state()));
                    if (testsGoalEarly && problem.isGoal(child.state())) {
                        return child.path();
                    }
                    open.add(child);
                }
            }
            return Optional.empty();
        }
    }

    private static KeyedAssignment with(String lines) throws IOException, Rejection {
        KeyedAssignment usual = Graders.published("informed-search");
        return Graders.shared().keys().publish(usual.assignmentPackage().with(Settings.properties(lines)), 0);
    }

    private static double points(KeyedAssignment assignment, String prefix) {
        return assignment.key().cases().stream()
                        .filter(subject -> subject.id().startsWith(prefix))
                        .mapToInt(Case::hundredths)
                        .sum()
                / 100.0;
    }

    @Test
    void aTreeSearchGetsFullMarksAndAWrongOneIsNotToldToKeepAClosedSet() throws Exception {
        KeyedAssignment tree = with(ONLY_SEARCH + "treeSearch=aStar");
        assertThat(tree.handout()).contains("`aStar` needs no closed set");
        assertThat(tree.key().cases())
                .map(Case::id)
                .contains("aStar/trap/diamond", "aStar/trap/many-expansions", "aStar/optimal/board-05")
                .doesNotContain("aStar/trap/no-route", "aStar/optimal/unsolvable");
        assertThat(TrustedGrading.grade(tree, new TreeSearch(false, 1)).score()).isEqualTo(40);
        for (TreeSearch wrong : List.of(new TreeSearch(true, 1), new TreeSearch(false, 2))) {
            Report report = TrustedGrading.grade(tree, wrong);
            assertThat(report.score()).isLessThan(38);
            assertThat(report.failures())
                    .flatMap(CaseResult::diagnoses)
                    .map(Diagnosis::id)
                    .isNotEmpty()
                    .noneMatch(cause -> cause.matches("repeats.*|expanded-once.*"));
        }
    }

    @Test
    void weightsArePercentagesOfAMethodAndTheLongestPrefixWins() throws Exception {
        KeyedAssignment weighed = with("""
                points.heuristic=40
                weight.heuristic/admissible=50%
                weight.aStar/trap=0
                weight.aStar/trap/diamond=25
                weight.aStar/optimal/board=0
                """);
        assertThat(weighed.key().points()).isEqualTo(Map.of("heuristic", 40.0, "aStar", 40.0, "annealing", 25.0));
        assertThat(points(weighed, "heuristic/admissible")).isEqualTo(20);
        assertThat(points(weighed, "aStar/trap/")).isEqualTo(10);
        assertThat(weighed.key().cases()).noneMatch(subject -> subject.id().startsWith("aStar/optimal/board"));
        assertThat(weighed.handout()).contains("`heuristic/admissible` is worth 20", "`aStar/trap` is not graded");
        CasePolicy policy = weighed.assignmentPackage().settings().policy();
        assertThat(with(String.join("\n", policy.lines()))
                        .assignmentPackage()
                        .settings()
                        .policy())
                .isEqualTo(policy);
    }

    @ParameterizedTest
    @CsvSource({"annealing/metropolis", "annealing/best", "annealing/metropolis/downhill"})
    void mistakesAreStillLookedIntoWithSomeChecksSwitchedOff(String off) throws Exception {
        KeyedAssignment fewer = with("points.heuristic=0\npoints.aStar=0\nweight." + off + "=0");
        Report report = TrustedGrading.grade(fewer, fewer.assignmentPackage().sample("PositiveExponent"));
        assertThat(report.maxScore()).isEqualTo(25);
        assertThat(report.failures())
                .isNotEmpty()
                .noneMatch(result -> result.id().startsWith(off));
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            weight.aStar/trap/diamnod=0 | After aStar/trap/ may come: cheap-detour, diamond, fan
            weight.astar/trap=0 | The judged methods are: heuristic, aStar, annealing.
            weight.aStar=5 | Set points.aStar
            weight.aStar/trap=half | must be a number
            weight.aStar/trap=100 | leaves nothing for aStar/optimal/start-is-goal
            weight.aStar/trap=0;weight.aStar/optimal=0 | set points.aStar=0
            treeSearch=annealing | This assignment has aStar.
            """)
    void aSettingThatCannotBeMeantIsRefused(String lines, String words) {
        assertThatThrownBy(() -> with(lines.replace(';', '\n')))
                .isInstanceOf(Rejection.class)
                .hasMessageContaining(words);
    }
}
