package org.pathmark.family.heuristic.build;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.PriorityQueue;
import java.util.Queue;
import java.util.Random;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.authoring.Instance;
import org.pathmark.build.CoordinateFinder;
import org.pathmark.build.Regions;
import org.pathmark.build.Scrambles;
import org.pathmark.build.Space;
import org.pathmark.judge.Rounding;
import org.pathmark.judge.StateSpace;
import org.pathmark.wire.Labels;

/**
 * Samples a problem that is too large to list. Distances in the sample are exact or unknown, and never estimates.
 * Every move between two sampled states is kept, to be checked for consistency.
 */
final class StateSampler<S> {
    private static final double UNKNOWN = Double.POSITIVE_INFINITY;
    private static final int BEAM_WIDTH = 150;
    private static final int LONGEST_BEAM = 200;
    private static final int SOLVED_SCRAMBLES = 20;
    private static final int SCRAMBLE_STEPS = 40;
    private static final int WALKS = 10;
    private static final int WALK_STEPS = 500;
    private static final int CRAFTED_RADIUS = 3;

    private final Reversible<S> problem;
    private final ToDoubleFunction<S> heuristic;
    private final Random random;
    private final Map<S, Double> distances = new LinkedHashMap<>();

    /** Takes the strongest heuristic that is known to be sound. */
    StateSampler(Reversible<S> problem, ToDoubleFunction<S> heuristic, long seed) {
        this.problem = problem;
        this.heuristic = heuristic;
        this.random = new Random(seed);
    }

    Space<S> take(Instance.Sampling<S> sampling) {
        addBall(sampling.nearGoal());
        addTightPaths();
        Regions<S> regions = new Regions<>(problem, heuristic, Regions.QUICK);
        for (int scramble = 0; scramble < SOLVED_SCRAMBLES; scramble++) {
            regions.solve(Scrambles.end(problem.goal(), SCRAMBLE_STEPS, problem::predecessors, random))
                    .ifPresent(distances::putAll);
        }
        for (S state : sampling.crafted()) {
            regions.solve(state).ifPresent(distances::putAll);
            addSurroundings(state, CRAFTED_RADIUS);
        }
        for (int walk = 0; walk < WALKS; walk++) {
            Scrambles.walk(problem.goal(), WALK_STEPS, problem::predecessors, random)
                    .forEach(state -> addSurroundings(state, 0));
        }
        return space();
    }

    /** Uniform-cost search backwards from the goal. */
    private void addBall(int size) {
        Queue<Step<S>> open = new PriorityQueue<>(Comparator.comparingDouble(Step::cost));
        open.add(new Step<>(problem.goal(), 0));
        for (Step<S> reached = open.poll(); reached != null && distances.size() < size; reached = open.poll()) {
            if (distances.putIfAbsent(reached.state(), reached.cost()) == null) {
                for (Step<S> step : problem.predecessors(reached.state())) {
                    if (!distances.containsKey(step.state())) {
                        open.add(new Step<>(step.state(), reached.cost() + step.cost()));
                    }
                }
            }
        }
    }

    /**
     * Walks away from the goal for as long as the sound heuristic keeps pace. A path that costs no more than a lower
     * bound is optimal, so these far states need no search, and they are where an overestimate has no slack to hide in.
     */
    private void addTightPaths() {
        List<Step<S>> beam = List.of(new Step<>(problem.goal(), 0));
        for (int depth = 0; depth < LONGEST_BEAM && !beam.isEmpty(); depth++) {
            List<Step<S>> next = new ArrayList<>(beam.stream()
                    .flatMap(from -> problem.predecessors(from.state()).stream()
                            .map(step -> new Step<>(step.state(), from.cost() + step.cost())))
                    .filter(reached -> !Rounding.exceeds(reached.cost(), heuristic.applyAsDouble(reached.state())))
                    .distinct()
                    .toList());
            Collections.shuffle(next, random);
            beam = next.subList(0, Math.min(BEAM_WIDTH, next.size()));
            beam.forEach(reached -> distances.put(reached.state(), reached.cost()));
        }
    }

    private void addSurroundings(S state, int radius) {
        distances.putIfAbsent(state, UNKNOWN);
        if (radius > 0) {
            problem.successors(state).forEach(step -> addSurroundings(step.state(), radius - 1));
        }
    }

    /** Shuffles the states, so that the order of the questions says nothing of the answers. */
    private Space<S> space() {
        List<S> states = new ArrayList<>(distances.keySet());
        Collections.shuffle(states, random);
        double[] known = states.stream()
                .mapToDouble(state -> requireNonNull(distances.get(state)))
                .toArray();
        return new Space<>(
                states,
                new StateSpace(
                        SampleDistances.movesAmong(problem, states, distances.keySet()),
                        Labels.of(problem, states),
                        known,
                        false,
                        CoordinateFinder.of(problem, states)));
    }
}
