package org.pathmark.family.search.judge;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.AStar;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Reversible;
import org.pathmark.family.search.judge.shrink.InputRules;
import org.pathmark.family.search.judge.shrink.InputRules.Estimates;
import org.pathmark.family.search.judge.shrink.InputRules.Kind;
import org.pathmark.family.search.judge.shrink.InputText;
import org.pathmark.family.search.judge.shrink.SearchInput;
import org.pathmark.family.search.run.SearchQuery;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.judge.Distances;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.judge.StateSpace;
import org.pathmark.key.Case;
import org.pathmark.wire.Call;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** Turns small inputs into checks of one search, which are judged as its cases are. */
record InputChecks(Call call, SearchRules rules, InputRules promises) {
    /** Added to the budget of a check that a student is shown, so that it is no tighter than a case's. */
    static final int EXTRA_EXPANSIONS = 5000;

    /** Takes any check of the search, and whether its heuristics may be inconsistent. */
    static InputChecks like(SearchCheck model, boolean inconsistent) {
        Call call = model.trial().call();
        Kind kind = switch (model.rules().theorem()) {
            case DeepeningCheck _ -> Kind.DEEPENING;
            case DepthLimitCheck _ -> Kind.LIMITED;
            case BestFirstCheck _ when model.rules() instanceof TreeSearchRules -> Kind.DEEPENING;
            default -> call.takes(Reversible.class) ? Kind.BIDIRECTIONAL : Kind.FRONTIER;
        };
        Estimates estimates = !call.takes(Heuristic.class)
                ? Estimates.NONE
                : inconsistent ? Estimates.ADMISSIBLE : Estimates.CONSISTENT;
        return new InputChecks(
                call,
                model.rules(),
                new InputRules(kind, estimates, model.rules().countsSteps()));
    }

    /** Returns the check of an input that is written out, as it is in a test pasted into a kit. */
    static SearchCheck read(SearchCheck model, String text) {
        Call call = model.trial().call();
        InputChecks checks = like(model, call.contract() == AStar.class);
        SearchInput input = InputText.read(text);
        if ((call.takes(double.class) && input.parameter() < 1)
                || checks.promises.budget(input).isEmpty()) {
            throw new IllegalArgumentException("This is no fair input for " + call.method()
                    + ". Check the costs, h and any weight against what the assignment promises, and keep it small.");
        }
        return checks.of(List.of(input), EXTRA_EXPANSIONS);
    }

    /** Takes fair inputs, and how many expansions to allow beyond each one's budget. */
    SearchCheck of(List<SearchInput> inputs, int extra) {
        List<SearchQuery> queries = new ArrayList<>();
        List<Answer> answers = new ArrayList<>();
        for (SearchInput input : inputs) {
            Graph graph = input.graph();
            SearchQuery query = new SearchQuery(
                    graph,
                    promises.kind() == Kind.BIDIRECTIONAL ? graph.reversed() : graph,
                    promises.estimates() == Estimates.NONE ? new double[0] : input.estimates(),
                    0,
                    input.parameter(),
                    promises.budget(input).orElseThrow() + extra,
                    input.mode());
            Graph measured = rules.countsSteps() ? graph.unweighted() : graph;
            Labels labels = Labels.of(
                    input.states().stream().map(SearchInput.State::name).toList());
            Answer answer = Answer.of(
                    new StateSpace(measured, labels, Distances.toGoals(measured), true, StateCoordinates.NONE), 0);
            for (int times = input.twice() ? 2 : 1; times > 0; times--) {
                queries.add(query);
                answers.add(answer);
            }
        }
        return new SearchCheck(
                new SearchTrial(call, queries, 0),
                rules,
                List.of(new Case(call.method() + "/small-input", SearchAspect.TRAP, 100, false)),
                answers);
    }
}
