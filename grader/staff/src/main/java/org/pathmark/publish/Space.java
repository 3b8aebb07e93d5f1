package org.pathmark.publish;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.judge.Finding;
import org.pathmark.judge.heuristic.Admissibility;
import org.pathmark.judge.heuristic.Consistency;
import org.pathmark.judge.heuristic.Table;
import org.pathmark.key.Answer;
import org.pathmark.key.Atlas;
import org.pathmark.key.Distances;
import org.pathmark.key.Territory;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Hunt;
import org.pathmark.wire.Labels;
import org.pathmark.wire.Listing;

/** States of a problem with their graph: all of them, a region around one search, or a sample. */
record Space<S>(List<S> states, Territory territory) {
    /** Above a 512 × 512 grid, and small enough to check whole in a blink. */
    static final int LARGEST = 500_000;

    /** Lists every state that a problem's start leads to, unless they are too many. The start is state 0. */
    static <S> Optional<Space<S>> list(Problem<S> problem) {
        StateAudit.check(problem);
        Listing<S> listing = new Listing<>();
        listing.number(problem.start());
        return listing.expandWhile(() -> listing.states().size() <= LARGEST, state -> steps(problem, state))
                ? Optional.of(of(listing, problem, true))
                : Optional.empty();
    }

    static <S> Space<S> of(Problem<S> problem) {
        return list(problem).orElseThrow(() -> tooLarge(problem));
    }

    static <S> Space<S> of(Listing<S> listing, Problem<S> problem, boolean complete) {
        Graph graph = listing.graph(problem::isGoal);
        return new Space<>(
                listing.states(),
                new Territory(
                        graph,
                        Labels.of(listing.states()),
                        Distances.toGoals(graph),
                        complete,
                        Atlases.of(problem, listing.states())));
    }

    static AuthoringException tooLarge(Problem<?> problem) {
        return new AuthoringException("The problem that starts at " + problem.start() + " has more than "
                + Words.count(LARGEST, "state") + ", too many to list.");
    }

    /** Returns a state's successors, if their costs are sound. */
    static <S> List<Step<S>> steps(Problem<S> problem, S state) {
        List<Step<S>> steps = problem.successors(state);
        for (Step<S> step : steps) {
            if (!(step.cost() > 0 && Double.isFinite(step.cost()))) {
                throw new AuthoringException("The step from " + state + " to " + step.state() + " costs " + step.cost()
                        + ". Costs must be positive.");
            }
        }
        return steps;
    }

    Graph graph() {
        return territory.graph();
    }

    double[] distances() {
        return territory.distances();
    }

    int number(S state) {
        int number = states.indexOf(state);
        if (number < 0) {
            throw new AuthoringException(
                    state + " cannot be reached from the problem's own start, " + states.get(0) + ".");
        }
        return number;
    }

    double[] values(ToDoubleFunction<S> heuristic) {
        return states.stream().mapToDouble(heuristic).toArray();
    }

    /** Returns a reference heuristic's values, if it is admissible and, where it must be, consistent. */
    double[] soundValues(String name, ToDoubleFunction<S> heuristic, boolean consistent) {
        Table table = new Table(territory, values(heuristic));
        Finding finding = new Admissibility(table).finding();
        if (finding.isRight() && consistent) {
            finding = Consistency.judge(table, Hunt.NONE);
        }
        if (!finding.isRight()) {
            throw new AuthoringException("The reference heuristic " + name + " is unsound. " + finding.message());
        }
        return table.values();
    }

    /** Draws states evenly from those that are not goals and can reach one. */
    int[] drawSolvable(int count, RandomGenerator random) {
        double[] distances = distances();
        int[] solvable = IntStream.range(0, distances.length)
                .filter(state -> distances[state] > 0 && Double.isFinite(distances[state]))
                .toArray();
        return solvable.length == 0
                ? solvable
                : random.ints(count, 0, solvable.length).map(at -> solvable[at]).toArray();
    }

    Answer answer(int start) {
        return new Answer(
                territory.labels(), distances()[start], Distances.path(graph(), distances(), start), territory.atlas());
    }

    Space<S> placed(Atlas atlas) {
        return new Space<>(
                states, new Territory(graph(), territory.labels(), distances(), territory.complete(), atlas));
    }

    /** Returns the same states with distances counted in steps. */
    Space<S> inSteps() {
        Graph unweighted = graph().unweighted();
        return new Space<>(
                states,
                new Territory(
                        unweighted,
                        territory.labels(),
                        Distances.toGoals(unweighted),
                        territory.complete(),
                        territory.atlas()));
    }
}
