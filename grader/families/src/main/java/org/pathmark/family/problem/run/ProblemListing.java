package org.pathmark.family.problem.run;

import static java.util.Objects.requireNonNull;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.family.problem.run.ListedProblem.Fault;
import org.pathmark.family.problem.run.ListedProblem.Kind;
import org.pathmark.wire.GraphBuilder;
import org.pathmark.wire.Labels;

/** Lists a student's problem, and tries on the way whether its states are values. */
final class ProblemListing<S> {
    private static final int EXPANDED_TWICE = 200;
    private static final int MOST_REPEATS = 2000;

    /** Equal states may add up a move's cost in another order. */
    private static final double ROUNDING = 1e-4;

    private final Problem<S> problem;
    private final FormulationTrial trial;
    private final GraphBuilder<S> listing = new GraphBuilder<>();
    private final List<Fault> faults = new ArrayList<>();

    /** States that were equal to one that had been listed, and so were not expanded. */
    private final List<S> repeats = new ArrayList<>();

    private int moves;

    ProblemListing(Problem<S> problem, FormulationTrial trial) {
        this.problem = problem;
        this.trial = trial;
    }

    ListedProblem list() {
        listing.number(requireNonNull(problem.start(), "start returned null"));
        listing.expandWhile(this::goesOn, this::expand);
        for (int at = 0; at < repeats.size() && goesOn(); at++) {
            compare(listing.states().get(listing.number(repeats.get(at))), repeats.get(at));
        }
        List<String> labels = new ArrayList<>();
        for (S state : listing.states()) {
            labels.add(labels.size() <= trial.mostStates() ? StateText.of(state) : "");
        }
        return new ListedProblem(listing.graph(problem::isGoal), Labels.of(labels), faults);
    }

    private boolean goesOn() {
        return faults.isEmpty() && listing.states().size() <= trial.mostStates() && moves <= trial.mostMoves();
    }

    private List<Step<S>> expand(S state) {
        if (problem.isGoal(state)) {
            return List.of();
        }
        List<Step<S>> all = listing.expanded() <= EXPANDED_TWICE ? stepsTwice(state) : steps(state);
        List<Step<S>> steps = all.subList(0, Math.min(all.size(), trial.mostMoves() + 1 - moves));
        moves += steps.size();
        for (int at = 0; at < steps.size() && repeats.size() < MOST_REPEATS; at++) {
            S next = steps.get(at).state();
            int known = listing.states().size();
            if (listing.number(next) < known) {
                repeats.add(next);
            }
        }
        return steps;
    }

    private List<Step<S>> stepsTwice(S state) {
        String before = StateText.of(state);
        int hash = state.hashCode();
        List<Step<S>> steps = steps(state);
        if (hash != state.hashCode()) {
            faults.add(new Fault(Kind.CHANGED, before, StateText.of(state)));
            return List.of();
        }
        List<S> again = new ArrayList<>();
        for (Step<S> step : steps(state)) {
            again.add(step.state());
        }
        Set<S> hashed = new HashSet<>(again);
        for (Step<S> step : steps) {
            if (!hashed.contains(step.state())) {
                Kind kind = again.contains(step.state())
                        ? Kind.HASHED_APART
                        : again.size() < steps.size() ? Kind.OTHER_MOVES_LATER : Kind.UNEQUAL;
                faults.add(new Fault(kind, before, StateText.of(step.state())));
                return List.of();
            }
        }
        return steps;
    }

    private void compare(S listed, S repeat) {
        boolean goal = problem.isGoal(listed);
        if (goal != problem.isGoal(repeat)) {
            faults.add(new Fault(Kind.EQUAL_BUT_OTHER_GOAL, StateText.of(listed), StateText.of(repeat)));
        } else if (!goal && differ(cheapestMoves(listed), cheapestMoves(repeat))) {
            faults.add(new Fault(Kind.EQUAL_BUT_OTHER_MOVES, StateText.of(listed), StateText.of(repeat)));
        }
    }

    private Map<S, Double> cheapestMoves(S state) {
        Map<S, Double> costs = new HashMap<>();
        for (Step<S> step : steps(state)) {
            costs.merge(step.state(), step.cost(), Math::min);
        }
        costs.remove(state);
        return costs;
    }

    private boolean differ(Map<S, Double> one, Map<S, Double> other) {
        for (Map.Entry<S, Double> move : one.entrySet()) {
            Double cost = other.get(move.getKey());
            if (cost == null || Math.abs(cost - move.getValue()) > ROUNDING * (1 + Math.abs(cost))) {
                return true;
            }
        }
        return one.size() != other.size();
    }

    /** Copies the list, which a problem may use again. */
    private List<Step<S>> steps(S state) {
        List<Step<S>> steps = new ArrayList<>(requireNonNull(problem.successors(state), "successors returned null"));
        for (Step<S> step : steps) {
            requireNonNull(requireNonNull(step, "successors gave a null step").state(), "a step's state is null");
        }
        return steps;
    }
}
