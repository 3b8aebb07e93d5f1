package org.pathmark.family.search.judge.shrink;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.OptionalInt;
import java.util.OptionalLong;
import java.util.function.IntToDoubleFunction;
import org.pathmark.family.search.judge.bound.BestFirstExpansionBound;
import org.pathmark.family.search.judge.bound.DeepeningExpansionBound;
import org.pathmark.family.search.judge.shrink.SearchInput.Edge;
import org.pathmark.family.search.judge.shrink.SearchInput.State;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Rounding;
import org.pathmark.wire.Graph;

/**
 * What an assignment promises one search about its inputs. No right solution fails an input that keeps the promises.
 *
 * @param countsSteps whether a path's length is its number of steps
 */
public record InputRules(Kind kind, Estimates estimates, boolean countsSteps) {
    /** How a search goes through a graph, which decides the graphs that it can be given. */
    public enum Kind {
        FRONTIER,
        /** It needs one goal, and steps that all cost 1. */
        BIDIRECTIONAL,
        /** It walks every path, as a tree search does too, and would never leave a cycle that has no route. */
        DEEPENING,
        LIMITED
    }

    /** What is promised of h. */
    public enum Estimates {
        NONE,
        ADMISSIBLE,
        CONSISTENT
    }

    /** An input on which the plainest right search makes more expansions than this is not used. */
    private static final int MOST_NEEDED = 5000;

    private static final int FACTOR = 20;
    private static final String LETTERS = "ABCDEFHJKLMNPQRTUVWXYZ";

    /** Tells whether no step lowers h by more than it costs. */
    public static boolean isConsistent(Graph graph, double[] h) {
        for (int state = 0; state < h.length; state++) {
            for (int edge = graph.first(state); edge < graph.end(state); edge++) {
                if (Rounding.exceeds(h[state], graph.cost(edge) + h[graph.target(edge)])) {
                    return false;
                }
            }
        }
        return true;
    }

    /** Drops the states that the search cannot meet, names the rest, and lowers h as far as it must. */
    public SearchInput repair(SearchInput input) {
        SearchInput met = input.keeping(met(input));
        double[] h = lowered(met);
        long goals = met.states().stream().filter(State::goal).count();
        List<State> named = new ArrayList<>();
        int goal = 0;
        int other = 0;
        for (State state : met.states()) {
            String name = state.goal() ? "G" + (goals > 1 ? ++goal : "") : named.isEmpty() ? "S" : letter(other++);
            named.add(new State(name, state.goal(), h[named.size()], state.edges()));
        }
        return met.withEach(named::get);
    }

    /** Returns far more expansions than a right search needs, or nothing if the input breaks a promise. */
    public OptionalInt budget(SearchInput input) {
        Graph graph = input.graph();
        double[] h = input.estimates();
        boolean positive =
                input.states().stream().allMatch(state -> state.edges().stream().allMatch(edge -> edge.cost() > 0));
        boolean reversible = graph.goals().length == 1 && graph.hasEqualCosts() && graph.cost(0) == 1;
        if (!positive || input.parameter() < 0 || (kind == Kind.BIDIRECTIONAL && !reversible)) {
            return OptionalInt.empty();
        }
        Graph measured = countsSteps ? graph.unweighted() : graph;
        double[] toGoals = Distances.toGoals(measured);
        for (int state = 0; state < h.length; state++) {
            if (h[state] < 0 || Rounding.exceeds(h[state], toGoals[state])) {
                return OptionalInt.empty();
            }
        }
        if (estimates == Estimates.CONSISTENT && !isConsistent(graph, h)) {
            return OptionalInt.empty();
        }
        long needed = needed(measured, state -> h[state], toGoals[0], input.parameter())
                .orElse(MOST_NEEDED);
        return needed < MOST_NEEDED
                ? OptionalInt.of(FACTOR * (int) Math.max(needed, input.size()))
                : OptionalInt.empty();
    }

    private OptionalLong needed(Graph graph, IntToDoubleFunction h, double best, double limit) {
        return switch (kind) {
            case FRONTIER, BIDIRECTIONAL ->
                OptionalLong.of(
                        BestFirstExpansionBound.count(graph, h, Distances.from(graph, 0), 0, best, MOST_NEEDED));
            case DEEPENING -> new DeepeningExpansionBound(graph, h, MOST_NEEDED).count(0, h.applyAsDouble(0), best);
            case LIMITED -> new DeepeningExpansionBound(graph, h, MOST_NEEDED).count(0, limit, limit);
        };
    }

    private List<Integer> met(SearchInput input) {
        List<Integer> met = new ArrayList<>(List.of(0));
        for (int at = 0; at < met.size(); at++) {
            for (Edge edge : input.state(met.get(at)).edges()) {
                if (!met.contains(edge.to())) {
                    met.add(edge.to());
                }
            }
        }
        if (kind == Kind.BIDIRECTIONAL) {
            double[] toGoal = Distances.toGoals(input.graph());
            for (int state = 0; state < toGoal.length; state++) {
                if (Double.isFinite(toGoal[state]) && !met.contains(state)) {
                    met.add(state);
                }
            }
            // Predecessors come in the order of the states, and a mistake may show in only one order.
            Collections.sort(met);
        }
        return met;
    }

    private double[] lowered(SearchInput input) {
        if (estimates == Estimates.NONE) {
            return new double[input.size()];
        }
        Graph graph = input.graph();
        double[] toGoals = Distances.toGoals(graph);
        double[] h = input.estimates();
        for (int state = 0; state < h.length; state++) {
            h[state] = Math.min(h[state], Numbers.tidy(toGoals[state]));
        }
        // With positive costs, as in Bellman-Ford, one pass for each state is enough.
        boolean changed = estimates == Estimates.CONSISTENT;
        for (int pass = 0; changed && pass < h.length; pass++) {
            changed = false;
            for (int state = h.length - 1; state >= 0; state--) {
                for (Edge edge : input.state(state).edges()) {
                    double most = Numbers.tidy(edge.cost() + h[edge.to()]);
                    changed |= most < h[state];
                    h[state] = Math.min(h[state], most);
                }
            }
        }
        return h;
    }

    private static String letter(int index) {
        int round = index / LETTERS.length();
        return LETTERS.charAt(index % LETTERS.length()) + (round == 0 ? "" : Integer.toString(round + 1));
    }
}
