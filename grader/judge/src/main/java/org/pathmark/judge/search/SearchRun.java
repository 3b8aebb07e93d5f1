package org.pathmark.judge.search;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.judge.Audit;
import org.pathmark.judge.Routes;
import org.pathmark.key.Answer;
import org.pathmark.key.Check;
import org.pathmark.report.Words;
import org.pathmark.wire.Algorithm;
import org.pathmark.wire.Ending;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Query;
import org.pathmark.wire.Search;

/** One call of a search: what was asked, what is true, and what the submission did. Its states are all in range. */
public record SearchRun(Algorithm algorithm, Query query, Answer answer, Search search) {
    private static final int LARGEST_GRAPH_SHOWN = 12;

    public static List<SearchRun> of(Check.OfSearch check, Evidence evidence) throws MalformedException {
        List<Search> searches = Audit.expect(Evidence.Searches.class, evidence).searches();
        List<Query> queries = check.trial().queries();
        Audit.require(searches.size() == queries.size(), "a search for each query");
        List<SearchRun> runs = new ArrayList<>();
        for (int at = 0; at < queries.size(); at++) {
            Query query = queries.get(at);
            Search search = searches.get(at);
            Audit.require(search.trace().length <= query.budget(), "a trace within the budget");
            Audit.require(allWithin(search.trace(), 0, query.graph().size()), "states in the trace");
            Audit.require(
                    allWithin(search.path(), Search.NOT_A_STATE, query.graph().size()), "states in the path");
            runs.add(new SearchRun(
                    check.trial().algorithm(), query, check.answers().get(at), search));
        }
        return runs;
    }

    private static boolean allWithin(int[] states, int lowest, int size) {
        for (int state : states) {
            if (state < lowest || state >= size) {
                return false;
            }
        }
        return true;
    }

    Graph graph() {
        return query.graph();
    }

    int start() {
        return query.start();
    }

    int[] trace() {
        return search.trace();
    }

    int[] path() {
        return search.path();
    }

    Ending ending() {
        return search.ending();
    }

    double h(int state) {
        return query.estimates()[state];
    }

    String label(int state) {
        return answer.labels().get(state);
    }

    String route(int[] states) {
        return Routes.brief(answer.labels(), states);
    }

    boolean isSolvable() {
        return Double.isFinite(answer.cost());
    }

    boolean isOnPath(int state) {
        return Arrays.stream(path()).anyMatch(step -> step == state);
    }

    /** Writes the problem out: the whole graph if it is small enough to follow by hand. */
    List<String> problem() {
        Graph graph = graph();
        if (graph.size() > LARGEST_GRAPH_SHOWN) {
            return List.of("Start: " + label(start()));
        }
        List<String> lines = new ArrayList<>(List.of("The graph, with each step's cost:"));
        for (int state = 0; state < graph.size(); state++) {
            String steps = IntStream.range(graph.first(state), graph.end(state))
                    .mapToObj(edge -> label(graph.target(edge)) + " " + Words.number(graph.cost(edge)))
                    .collect(joining(", "));
            String notes = (state == start() ? "start, " : "") + (graph.isGoal(state) ? "goal, " : "") + "h = "
                    + Words.number(h(state));
            lines.add("  " + label(state) + " (" + notes + ")" + (steps.isEmpty() ? "" : " → " + steps));
        }
        lines.add("You expanded: "
                + (trace().length == 0 ? "nothing" : route(trace()).replace(" → ", ", ")));
        return lines;
    }
}
