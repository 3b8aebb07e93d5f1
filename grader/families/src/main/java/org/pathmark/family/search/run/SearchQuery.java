package org.pathmark.family.search.run;

import org.pathmark.runner.OpaqueState.Mode;
import org.pathmark.wire.Graph;

/**
 * One call of a search method.
 *
 * @param backward the graph reversed, for a bidirectional search; any other is given the graph again, and ignores it
 * @param estimates the supplied heuristic's value for each state, or none where there is no heuristic
 * @param parameter the depth limit, or the weight on h, for the searches that take one
 * @param budget how many expansions the search may make
 */
public record SearchQuery(
        Graph graph, Graph backward, double[] estimates, int start, double parameter, int budget, Mode mode) {
    public SearchQuery(Graph graph, Graph backward, double[] estimates, int start, double parameter, int budget) {
        this(graph, backward, estimates, start, parameter, budget, Mode.PLAIN);
    }

    public SearchQuery withBudget(int other) {
        return new SearchQuery(graph, backward, estimates, start, parameter, other, mode);
    }

    public SearchQuery in(Mode other) {
        return new SearchQuery(graph, backward, estimates, start, parameter, budget, other);
    }
}
