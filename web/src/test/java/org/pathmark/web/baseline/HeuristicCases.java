package org.pathmark.web.baseline;

import static org.junit.jupiter.api.Assertions.assertEquals;
import static org.junit.jupiter.api.Assertions.assertFalse;
import static org.junit.jupiter.api.Assertions.assertTrue;
import static org.junit.jupiter.api.DynamicTest.dynamicTest;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import org.junit.jupiter.api.DynamicTest;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.ErrandPart;
import org.pathmark.authoring.Instance;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;

/** The baseline's tests of a heuristic. It is asked once about each state, and again about 2,000. */
record HeuristicCases(Object solution, TrueCosts costs, List<Fixtures.Sampled> samples) {
    private static final double SLACK = 1e-4;

    <S> List<DynamicTest> of(Instance<S, ?> instance) {
        Problem<S> problem = instance.problem();
        Optional<Fixtures.Sampled> sampled =
                samples.stream().filter(it -> it.name().equals(instance.name())).findFirst();
        if (sampled.isEmpty()) {
            return tests(problem, problem, costs.toGoal(problem));
        }
        Map<S, Double> known = new HashMap<>();
        Function<String, S> parser = TrueCosts.parserLike(problem.start());
        for (int at = 0; at < sampled.get().states().size(); at++) {
            known.put(
                    parser.apply(sampled.get().states().get(at)), sampled.get().distances()[at]);
        }
        return tests(problem, problem, known);
    }

    List<DynamicTest> of(ErrandPart.Task task, CollectAll<?> model) {
        return ofOwn(((CollectAll<?>) solution).problem(task.errand()), model.problem(task.errand()), task.errand());
    }

    private <S, M> List<DynamicTest> ofOwn(Problem<S> own, Problem<M> model, Errand errand) {
        List<DynamicTest> tests = new ArrayList<>(tests(own, errand, costs.toGoal(own)));
        tests.add(dynamicTest(
                "problem",
                () -> assertEquals(
                        TrueCosts.from(model.start(), model, false),
                        costs.toGoal(own).getOrDefault(own.start(), Double.POSITIVE_INFINITY),
                        SLACK)));
        return tests;
    }

    @SuppressWarnings("unchecked")
    private <S> List<DynamicTest> tests(Problem<S> problem, Object given, Map<S, Double> truth) {
        Informed<S, Object> informed = (Informed<S, Object>) solution;
        Map<S, Double> values = new HashMap<>();
        return List.of(
                dynamicTest(
                        "values",
                        () -> truth.keySet().forEach(state -> {
                            double value = informed.heuristic(state, given);
                            values.put(state, value);
                            assertTrue(value >= 0 && (value == 0 || !problem.isGoal(state)), state::toString);
                        })),
                dynamicTest(
                        "repeatable",
                        () -> truth.keySet().stream()
                                .limit(2000)
                                .forEach(state -> assertEquals(values.get(state), informed.heuristic(state, given)))),
                dynamicTest(
                        "admissible",
                        () -> truth.forEach(
                                (state, cost) -> assertFalse(values.get(state) > cost + SLACK, state::toString))),
                dynamicTest(
                        "consistent",
                        () -> values.forEach((state, value) -> {
                            for (Step<S> step : problem.successors(state)) {
                                assertTrue(
                                        value <= step.cost() + values.getOrDefault(step.state(), value) + SLACK,
                                        state::toString);
                            }
                        })),
                dynamicTest(
                        "strength",
                        () -> assertTrue(truth.entrySet().stream()
                                        .filter(entry -> entry.getValue() > 0)
                                        .mapToDouble(entry -> values.get(entry.getKey()) / entry.getValue())
                                        .average()
                                        .orElse(1)
                                > 0.05)));
    }
}
