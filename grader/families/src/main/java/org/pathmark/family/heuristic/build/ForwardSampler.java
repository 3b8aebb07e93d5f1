package org.pathmark.family.heuristic.build;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.LinkedHashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Instance;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Regions;
import org.pathmark.build.Scrambles;
import org.pathmark.build.Space;
import org.pathmark.report.Words;

/**
 * Samples a problem that is too large to list and cannot be followed backwards, since it has many goals or one-way moves.
 * Most of its states may be dead ends, so the sample grows out of solutions.
 */
final class ForwardSampler<S> {
    private static final int MOST_AROUND = 30_000;
    private static final int DETOURS = 1000;
    private static final int DETOUR_STEPS = 8;
    private static final int DETOUR_EXPANSIONS = 600;
    private static final int DEAD_ENDS = 3000;
    private static final int WALKS = 25;
    private static final int WALK_STEPS = 200;

    private final Problem<S> problem;
    private final ToDoubleFunction<S> heuristic;
    private final Random random;
    private final Set<S> sample = new LinkedHashSet<>();

    /** The states of cheapest paths, in the order in which they were found. */
    private final List<S> solved = new ArrayList<>();

    /** Takes the strongest heuristic that is known to be sound. */
    ForwardSampler(Problem<S> problem, ToDoubleFunction<S> heuristic, long seed) {
        this.problem = problem;
        this.heuristic = heuristic;
        this.random = new Random(seed);
    }

    Space<S> take(String name, Instance.Sampling<S> sampling) {
        List<S> origins = new ArrayList<>(List.of(problem.start()));
        origins.addAll(sampling.crafted());
        for (S origin : origins) {
            solve(origin, origin.equals(problem.start()) ? Regions.LARGEST : Regions.QUICK);
        }
        if (solved.isEmpty()) {
            throw new AuthoringException(
                    Space.tooLarge("The instance \"" + name + "\"")
                            + " A sample of them needs a solution, but A* with the last tier found none in "
                            + Words.count(Regions.LARGEST, "expansion")
                            + ". Start nearer to a goal, add a stronger tier, or give easier states to sampling(nearGoal, crafted).");
        }
        // Each detour leaves a known solution, so that they spread to other goals while staying easy to solve.
        for (int detour = 0; detour < DETOURS; detour++) {
            int steps = 1 + random.nextInt(DETOUR_STEPS);
            solve(Scrambles.end(any(solved), steps, this::hopefulSteps, random), DETOUR_EXPANSIONS);
        }
        Regions<S> around = new Regions<>(problem, heuristic, Math.min(sampling.nearGoal(), MOST_AROUND) / 2);
        sample.addAll(around.mostPromising(solved.getFirst()));
        sample.addAll(around.mostPromising(problem.start()));
        addDeadEnds();
        sample.addAll(origins);
        for (int walk = 0; walk < WALKS; walk++) {
            sample.addAll(Scrambles.walk(any(origins), WALK_STEPS, problem::successors, random));
        }
        List<S> states = new ArrayList<>(sample);
        // The order of the questions must say nothing of the answers.
        Collections.shuffle(states, random);
        return SampleDistances.of(problem, states, new HashSet<>(solved), heuristic);
    }

    /** Adds a cheapest path from a state, goal first, if A* finds one within so many expansions. */
    private void solve(S state, int most) {
        if (!sample.contains(state)) {
            new Regions<>(problem, heuristic, most).solve(state).ifPresent(path -> {
                for (S step : path.keySet()) {
                    if (sample.add(step)) {
                        solved.add(step);
                    }
                }
            });
        }
    }

    /** Adds states that the heuristic gives up on. If it is wrong to, a move from one of them shows it. */
    private void addDeadEnds() {
        List<S> known = List.copyOf(sample);
        for (int draw = 0; draw < DEAD_ENDS; draw++) {
            problem.successors(any(known)).stream()
                    .map(Step::state)
                    .filter(this::isDeadEnd)
                    .forEach(sample::add);
        }
    }

    private List<Step<S>> hopefulSteps(S state) {
        return problem.successors(state).stream()
                .filter(step -> !isDeadEnd(step.state()))
                .toList();
    }

    private boolean isDeadEnd(S state) {
        return Double.isInfinite(heuristic.applyAsDouble(state));
    }

    private S any(List<S> states) {
        return states.get(random.nextInt(states.size()));
    }
}
