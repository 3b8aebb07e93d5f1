package org.pathmark.build;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.judge.Distances;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.judge.StateSpace;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.GraphBuilder;
import org.pathmark.wire.Labels;

/** States of a problem with their graph: all of them, a region around one search, or a sample. */
public record Space<S>(List<S> states, StateSpace stateSpace) {
    /** Above a 512 × 512 grid, and small enough to check whole in a blink. */
    public static final int LARGEST = 500_000;

    private static final int LARGEST_REGION = 2 * LARGEST;

    /** Twice what the largest key could hold, since the newest state is taken for typical. */
    private static final long MOST_CHARACTERS = 512L << 20;

    private static final int MEASURED_EVERY = 64;

    /** Lists every state that a problem's start leads to, unless they are too many. The start is state 0. */
    public static <S> Optional<Space<S>> list(Problem<S> problem) {
        StateChecks.check(problem);
        GraphBuilder<S> listing = new GraphBuilder<>();
        listing.number(problem.start());
        return listing.expandWhile(() -> mayGoOn(listing), state -> steps(problem, state))
                ? Optional.of(of(listing, problem, true))
                : Optional.empty();
    }

    /** States that grow without end, such as strings or lists, would fill the heap long before they were too many. */
    private static boolean mayGoOn(GraphBuilder<?> listing) {
        List<?> states = listing.states();
        return states.size() <= LARGEST
                && (listing.expanded() % MEASURED_EVERY != 0
                        || (long) states.size() * states.getLast().toString().length() <= MOST_CHARACTERS);
    }

    /** Returns some states with their moves, and where those lead as a rim, unless that is too large. */
    public static <S> Optional<Space<S>> region(Problem<S> problem, List<S> interior) {
        GraphBuilder<S> listing = new GraphBuilder<>();
        interior.forEach(listing::number);
        int size = listing.states().size();
        listing.expandWhile(
                () -> listing.expanded() < size && listing.states().size() <= LARGEST_REGION,
                state -> steps(problem, state));
        return listing.expanded() == size ? Optional.of(of(listing, problem, false)) : Optional.empty();
    }

    public static <S> Space<S> of(Problem<S> problem) {
        return list(problem).orElseThrow(() -> tooLarge(problem));
    }

    public static <S> Space<S> of(GraphBuilder<S> listing, Problem<S> problem, boolean complete) {
        Graph graph = listing.graph(problem::isGoal);
        return new Space<>(
                listing.states(),
                new StateSpace(
                        graph,
                        Labels.of(problem, listing.states()),
                        Distances.toGoals(graph),
                        complete,
                        CoordinateFinder.of(problem, listing.states())));
    }

    public static AuthoringException tooLarge(Problem<?> problem) {
        return new AuthoringException(tooLarge("The problem that starts at " + problem.start()));
    }

    /** Returns the sentence which says that something cannot be listed. */
    public static String tooLarge(String subject) {
        return subject + " has more than " + Words.count(LARGEST, "state") + ", too many to list.";
    }

    /** Returns a state's successors, if their costs are sound. */
    public static <S> List<Step<S>> steps(Problem<S> problem, S state) {
        List<Step<S>> steps;
        try {
            steps = problem.successors(state);
        } catch (RuntimeException e) {
            throw AuthoringException.placed("state " + state, e);
        }
        if (steps == null) {
            throw new AuthoringException(problem.getClass().getName() + ".successors returned null for " + state
                    + ". Return an empty list where there is no step.");
        }
        for (Step<S> step : steps) {
            if (step == null || step.state() == null) {
                throw new AuthoringException(problem.getClass().getName() + ".successors gave a step to null from "
                        + state + ". Leave a move that is not possible out of the list.");
            } else if (!(step.cost() > 0 && Double.isFinite(step.cost()))) {
                throw new AuthoringException("The step from " + state + " to " + step.state() + " costs " + step.cost()
                        + ". Costs must be positive: mend " + problem.getClass().getName() + ".successors.");
            }
        }
        return steps;
    }

    public Graph graph() {
        return stateSpace.graph();
    }

    public double[] distances() {
        return stateSpace.distances();
    }

    public int number(S state) {
        int number = states.indexOf(state);
        if (number < 0) {
            throw new AuthoringException(
                    state + " cannot be reached from the problem's own start, " + states.get(0) + ".");
        }
        return number;
    }

    public double[] values(ToDoubleFunction<S> heuristic) {
        return states.stream().mapToDouble(heuristic).toArray();
    }

    /** Draws states evenly from those that are not goals and can reach one. */
    public int[] drawSolvable(int count, RandomGenerator random) {
        double[] distances = distances();
        int[] solvable = IntStream.range(0, distances.length)
                .filter(state -> distances[state] > 0 && Double.isFinite(distances[state]))
                .toArray();
        return solvable.length == 0
                ? solvable
                : random.ints(count, 0, solvable.length).map(at -> solvable[at]).toArray();
    }

    public Space<S> placed(StateCoordinates coordinates) {
        return new Space<>(
                states,
                new StateSpace(
                        graph(),
                        stateSpace.labels(),
                        distances(),
                        stateSpace.complete(),
                        coordinates,
                        stateSpace.bounds()));
    }

    /** Returns the same states with distances counted in steps. */
    public Space<S> inSteps() {
        Graph unweighted = graph().unweighted();
        return new Space<>(
                states,
                new StateSpace(
                        unweighted,
                        stateSpace.labels(),
                        Distances.toGoals(unweighted),
                        stateSpace.complete(),
                        stateSpace.coordinates()));
    }
}
