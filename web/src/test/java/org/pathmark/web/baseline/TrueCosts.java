package org.pathmark.web.baseline;

import java.lang.reflect.Method;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.puzzle.SlidingPuzzle;

/** Finds true costs with plain hash maps. Each problem's table is made once, and shared by all tests. */
final class TrueCosts {
    private final IdentityHashMap<Problem<?>, Map<?, Double>> tables = new IdentityHashMap<>();

    boolean knows(Problem<?> problem) {
        return tables.containsKey(problem);
    }

    @SuppressWarnings("unchecked")
    <S> Map<S, Double> toGoal(Problem<S> problem) {
        return (Map<S, Double>) tables.computeIfAbsent(problem, fresh -> backward(problem));
    }

    private static <S> Map<S, Double> backward(Problem<S> problem) {
        if (problem instanceof Reversible<S> reversible) {
            return spread(
                    List.of(reversible.goal()),
                    reversible::predecessors,
                    problem instanceof SlidingPuzzle,
                    state -> false);
        }
        Map<S, List<Step<S>>> into = new HashMap<>();
        Set<S> states = spread(
                        List.of(problem.start()),
                        state -> {
                            List<Step<S>> steps = problem.successors(state);
                            steps.forEach(step -> into.computeIfAbsent(step.state(), fresh -> new ArrayList<>())
                                    .add(new Step<>(state, step.cost())));
                            return steps;
                        },
                        true,
                        state -> false)
                .keySet();
        return spread(
                states.stream().filter(problem::isGoal).toList(),
                state -> into.getOrDefault(state, List.of()),
                false,
                state -> false);
    }

    /** Returns the cost from one start, searching no further than it must. */
    static <S> double from(S start, Problem<S> problem, boolean inSteps) {
        return spread(List.of(start), problem::successors, inSteps, problem::isGoal).entrySet().stream()
                .filter(entry -> problem.isGoal(entry.getKey()))
                .mapToDouble(Map.Entry::getValue)
                .min()
                .orElse(Double.POSITIVE_INFINITY);
    }

    /** Breadth-first search if steps are counted, and otherwise uniform-cost search. */
    private static <S> Map<S, Double> spread(
            List<S> sources, Function<S, List<Step<S>>> next, boolean inSteps, Predicate<S> stop) {
        Map<S, Double> costs = new HashMap<>();
        Queue<Step<S>> open =
                inSteps ? new ArrayDeque<>() : new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
        for (S source : sources) {
            costs.put(source, 0.0);
            open.add(new Step<>(source, 0));
        }
        while (!open.isEmpty() && !stop.test(open.peek().state())) {
            Step<S> here = open.remove();
            for (Step<S> step : next.apply(here.state())) {
                double cost = here.cost() + (inSteps ? 1 : step.cost());
                Double known = costs.get(step.state());
                if (known == null || cost < known) {
                    costs.put(step.state(), cost);
                    open.add(new Step<>(step.state(), cost));
                }
            }
        }
        return costs;
    }

    @SuppressWarnings("unchecked")
    static <S> Function<String, S> parserLike(S state) {
        try {
            Method parse = state.getClass().getMethod("parse", String.class);
            return text -> {
                try {
                    return (S) parse.invoke(null, text);
                } catch (ReflectiveOperationException e) {
                    throw new IllegalArgumentException(text, e);
                }
            };
        } catch (NoSuchMethodException e) {
            throw new IllegalArgumentException(e);
        }
    }
}
