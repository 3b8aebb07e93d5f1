package org.pathmark.publish;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.wire.Graph;

/** Numbers the states of a problem, and gathers the edges of those that are expanded. */
final class Listing<S> {
    private final Problem<S> problem;
    private final List<S> states = new ArrayList<>();
    private final Map<S, Integer> numbers = new HashMap<>();
    private final IntStream.Builder firstEdge = IntStream.builder().add(0);
    private final IntStream.Builder targets = IntStream.builder();
    private final DoubleStream.Builder costs = DoubleStream.builder();
    private int edges;
    private int expanded;

    Listing(Problem<S> problem) {
        this.problem = problem;
    }

    /** Returns a state's number, giving it the next one if it is new. */
    int number(S state) {
        return numbers.computeIfAbsent(state, fresh -> {
            states.add(fresh);
            return states.size() - 1;
        });
    }

    boolean isComplete() {
        return expanded == states.size();
    }

    /** Records the edges of the lowest-numbered state that has none yet. */
    void expandNext() {
        S state = states.get(expanded++);
        for (Step<S> step : problem.successors(state)) {
            if (!(step.cost() > 0 && Double.isFinite(step.cost()))) {
                throw new AuthoringException("The step from " + state + " to " + step.state() + " costs " + step.cost()
                        + ". Costs must be positive.");
            }
            targets.add(number(step.state()));
            costs.add(step.cost());
            edges++;
        }
        firstEdge.add(edges);
    }

    List<S> states() {
        return states;
    }

    /** Ends the listing. States that were numbered but not expanded are the graph's rim. */
    Graph graph() {
        double[] all = costs.build().toArray();
        boolean equal = all.length > 0 && Arrays.stream(all).allMatch(cost -> cost == all[0]);
        int[] goals = IntStream.range(0, states.size())
                .filter(state -> problem.isGoal(states.get(state)))
                .toArray();
        return new Graph(
                states.size(),
                firstEdge.build().toArray(),
                targets.build().toArray(),
                equal ? new double[] {all[0]} : all,
                goals);
    }
}
