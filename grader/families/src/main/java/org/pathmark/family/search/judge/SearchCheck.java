package org.pathmark.family.search.judge;

import java.util.IdentityHashMap;
import java.util.List;
import java.util.Optional;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Prober;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;
import org.pathmark.runner.OpaqueState.Mode;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;
import org.pathmark.wire.MalformedException;

/** A search, with one answer for each query. */
public record SearchCheck(SearchTrial trial, SearchRules rules, List<Case> cases, List<Answer> answers)
        implements Check {
    @Override
    public Check withCases(List<Case> others) {
        return new SearchCheck(trial, rules, others, answers);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        return new SearchJudge(SearchRun.of(this, evidence));
    }

    @Override
    public Explanation investigate(List<Observation> visible, Prober prober) {
        SearchExplanation explanation = SearchExplanation.of(this, visible, prober);
        return explanation.with(SearchCounterexamples.of(this, explanation, visible, prober));
    }

    @Override
    public Check withInput(String text) {
        return InputChecks.read(this, text);
    }

    @Override
    public boolean allowsTreeSearch() {
        return rules.allowsTreeSearch();
    }

    @Override
    public Optional<Check> forTreeSearch() {
        return TreeSearchRules.applyTo(this);
    }

    @Override
    public boolean isEssential(Case subject) {
        return trial.queries().getFirst().mode() == Mode.PASSES;
    }

    @Override
    public IdentityHashMap<Graph, Labels> labels() {
        IdentityHashMap<Graph, Labels> labels = new IdentityHashMap<>();
        for (int at = 0; at < answers.size(); at++) {
            labels.put(trial.queries().get(at).graph(), answers.get(at).labels());
        }
        return labels;
    }

    @Override
    public List<String> statesToDraw() {
        return cases.get(0).aspect() == SearchAspect.TRAP
                ? List.of()
                : answers.stream()
                        .filter(answer -> answer.coordinates() instanceof StateCoordinates.None)
                        .map(answer -> answer.labels().get(0))
                        .toList();
    }
}
