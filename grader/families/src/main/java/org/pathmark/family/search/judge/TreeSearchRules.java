package org.pathmark.family.search.judge;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.function.IntToDoubleFunction;
import org.pathmark.family.search.judge.bound.DeepeningExpansionBound;
import org.pathmark.family.search.run.SearchQuery;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.key.Check;

/** The rules of a best-first search that needs no closed set, and so may expand a state once for each path to it. */
public record TreeSearchRules(SearchRules graphSearch) implements SearchRules {
    /** A problem on which the unluckiest tree search makes more expansions than this is not set. */
    private static final int MOST_NEEDED = 100_000;

    private static final int FACTOR = 2;

    /** Returns a check with budgets that any tree search keeps to, unless it needs too many expansions or never ends. */
    static Optional<Check> applyTo(SearchCheck check) {
        TreeSearchRules rules = new TreeSearchRules(check.rules());
        SearchTrial trial = check.trial();
        List<SearchQuery> queries = new ArrayList<>();
        for (SearchQuery query : trial.queries()) {
            OptionalLong needed =
                    rules.needed(query, check.answers().get(queries.size()).cost());
            if (needed.isEmpty()) {
                return Optional.empty();
            }
            int budget = FACTOR * (int) needed.getAsLong() + InputChecks.EXTRA_EXPANSIONS;
            queries.add(query.withBudget(Math.max(query.budget(), budget)));
        }
        return Optional.of(new SearchCheck(
                new SearchTrial(trial.call(), queries, trial.seed()), rules, check.cases(), check.answers()));
    }

    /** Counts the paths whose f is within the best cost, as one pass of a deepening search does. With no route, all count. */
    private OptionalLong needed(SearchQuery query, double best) {
        double[] estimates = query.estimates();
        IntToDoubleFunction h = state -> estimates.length > 0 && Double.isFinite(best) ? estimates[state] : 0;
        double bound = Math.min(best, Double.MAX_VALUE);
        return new DeepeningExpansionBound(countsSteps() ? query.graph().unweighted() : query.graph(), h, MOST_NEEDED)
                .count(query.start(), bound, bound);
    }

    @Override
    public Theorem theorem() {
        return graphSearch.theorem();
    }

    @Override
    public List<MistakePattern> mistakes() {
        return graphSearch.mistakes().stream()
                .filter(mistake -> !mistake.equals(MistakePatterns.REPEATS))
                .toList();
    }

    @Override
    public boolean countsSteps() {
        return graphSearch.countsSteps();
    }
}
