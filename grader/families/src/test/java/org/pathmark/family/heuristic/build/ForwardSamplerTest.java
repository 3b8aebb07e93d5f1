package org.pathmark.family.heuristic.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Instance;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.judge.Admissibility;
import org.pathmark.family.heuristic.judge.HeuristicValues;
import org.pathmark.judge.Finding;

/** The problem here can be listed, so that what the sample claims can be set against the truth. */
class ForwardSamplerTest {
    /** One-way moves at uneven costs, with many goals, and a dead end at every multiple of 13. */
    private record Residues(Integer start, int goalEvery) implements Problem<Integer> {
        private static final int SIZE = 40_009;

        @Override
        public boolean isGoal(Integer state) {
            return state % goalEvery == goalEvery - 1;
        }

        @Override
        public List<Step<Integer>> successors(Integer state) {
            return state % 13 == 0
                    ? List.of()
                    : List.of(
                            new Step<>((state + 1) % SIZE, 1),
                            new Step<>(3 * state % SIZE, 1.5),
                            new Step<>((7 * state + 2) % SIZE, 2.25));
        }
    }

    private static final Residues PROBLEM = new Residues(1, 500);
    private static final Map<Integer, Double> TRUTH = truth();
    private static final Space<Integer> SAMPLE = new ForwardSampler<>(PROBLEM, state -> truth(state) / 2, 1)
            .take("residues", new Instance.Sampling<>(2000, List.of(77)));

    private static Map<Integer, Double> truth() {
        Space<Integer> whole = Space.of(PROBLEM);
        Map<Integer, Double> truth = new HashMap<>();
        IntStream.range(0, whole.states().size())
                .forEach(state -> truth.put(whole.states().get(state), whole.distances()[state]));
        return truth;
    }

    private static double truth(int state) {
        return TRUTH.getOrDefault(state, Double.NaN);
    }

    private static Finding admissibility(ToDoubleFunction<Integer> heuristic) {
        return new Admissibility(new HeuristicValues(SAMPLE.stateSpace(), SAMPLE.values(heuristic))).finding();
    }

    @Test
    void distancesAreExactAndBoundsAreNeverBelowThem() {
        double[] truth = SAMPLE.values(ForwardSamplerTest::truth);
        double[] bounds = SAMPLE.stateSpace().bounds();
        assertThat(IntStream.range(0, truth.length).filter(state -> Double.isFinite(SAMPLE.distances()[state])))
                .hasSizeGreaterThan(200)
                .allMatch(state -> SAMPLE.distances()[state] == truth[state]);
        assertThat(IntStream.range(0, truth.length))
                .allMatch(state -> bounds[state] >= truth[state])
                .anyMatch(state -> bounds[state] > truth[state] && Double.isFinite(bounds[state]))
                .anyMatch(state -> Double.isInfinite(truth[state]));
    }

    @Test
    void theTrueDistancePassesAndTheReportOwnsUpToBounds() {
        Finding finding = admissibility(ForwardSamplerTest::truth);
        assertThat(finding.isRight()).isTrue();
        assertThat(finding.message()).contains("sampled states", "may not be the cheapest");
    }

    @Test
    void givingUpOnAStateThatHasOnlyABoundIsCaught() {
        int bounded = IntStream.range(0, SAMPLE.states().size())
                .filter(state -> SAMPLE.stateSpace().bounds()[state] < SAMPLE.distances()[state])
                .map(SAMPLE.states()::get)
                .findFirst()
                .orElseThrow();
        Finding finding = admissibility(state -> state == bounded ? Double.POSITIVE_INFINITY : 0);
        assertThat(finding.isRight()).isFalse();
        assertThat(finding.message()).contains(" on " + bounded + ", but it is solved");
        assertThat(finding.details()).doesNotContain("A cheapest solution:");
    }

    @Test
    void aSampleWithNoSolutionIsRefused() {
        assertThatThrownBy(() -> new ForwardSampler<>(new Residues(13, 500), _ -> 0, 1)
                        .take("stuck", new Instance.Sampling<>(10, List.of())))
                .hasMessageContainingAll("\"stuck\"", "sampling(nearGoal, crafted)");
    }
}
