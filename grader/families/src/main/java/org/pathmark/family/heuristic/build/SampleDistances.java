package org.pathmark.family.heuristic.build;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.build.CoordinateFinder;
import org.pathmark.build.Space;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Rounding;
import org.pathmark.judge.StateSpace;
import org.pathmark.wire.Graph;
import org.pathmark.wire.GraphBuilder;
import org.pathmark.wire.Labels;

/**
 * Works out what a sample proves of its states' distances. The cheapest path to a goal within the sample is an upper
 * bound. A path that leaves the sample costs at least what a sound heuristic says of the first state outside. Where no
 * such path can be cheaper, the bound is exact.
 */
final class SampleDistances {
    private SampleDistances() {}

    /** Takes states of which at least one is a goal. {@code solved} holds whole paths among them that are cheapest. */
    static <S> Space<S> of(Problem<S> problem, List<S> states, Set<S> solved, ToDoubleFunction<S> heuristic) {
        Set<S> inside = new HashSet<>(states);
        Graph graph = movesAmong(problem, states, inside);
        double[] exits = states.stream()
                .mapToDouble(state -> problem.successors(state).stream()
                        .filter(step -> !inside.contains(step.state()))
                        .mapToDouble(step -> step.cost() + heuristic.applyAsDouble(step.state()))
                        .min()
                        .orElse(Double.POSITIVE_INFINITY))
                .toArray();
        double[] upper = Distances.toGoals(graph);
        double[] lower = Distances.toGoals(withExits(graph, exits));
        double[] exact = IntStream.range(0, upper.length)
                .mapToDouble(
                        state -> solved.contains(states.get(state)) || !Rounding.exceeds(upper[state], lower[state])
                                ? upper[state]
                                : Double.POSITIVE_INFINITY)
                .toArray();
        return new Space<>(
                states,
                new StateSpace(
                        graph, Labels.of(problem, states), exact, false, CoordinateFinder.of(problem, states), upper));
    }

    /** Returns the graph of every move between two states of a sample, which are numbered as they are listed. */
    static <S> Graph movesAmong(Problem<S> problem, List<S> states, Set<S> inside) {
        GraphBuilder<S> listing = new GraphBuilder<>();
        states.forEach(listing::number);
        listing.expandWhile(
                () -> true,
                state -> Space.steps(problem, state).stream()
                        .filter(step -> inside.contains(step.state()))
                        .toList());
        return listing.graph(problem::isGoal);
    }

    /** Gives each state one more edge, straight to a goal. */
    private static Graph withExits(Graph graph, double[] exits) {
        IntStream.Builder targets = IntStream.builder();
        DoubleStream.Builder costs = DoubleStream.builder();
        int[] firstEdge = new int[graph.size() + 1];
        for (int state = 0; state < graph.size(); state++) {
            for (int edge = graph.first(state); edge < graph.end(state); edge++) {
                targets.add(graph.target(edge));
                costs.add(graph.cost(edge));
            }
            targets.add(graph.goals()[0]);
            // A heuristic that is negative is refused later. Here it would make the search endless.
            costs.add(Math.max(0, exits[state]));
            firstEdge[state + 1] = graph.end(state) + state + 1;
        }
        return new Graph(
                graph.size(),
                firstEdge,
                targets.build().toArray(),
                costs.build().toArray(),
                graph.goals());
    }
}
