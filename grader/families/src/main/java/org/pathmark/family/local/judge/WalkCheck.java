package org.pathmark.family.local.judge;

import java.util.List;
import java.util.Set;
import org.pathmark.family.local.run.CubeLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.SubsetLandscape;
import org.pathmark.family.local.run.WalkTrial;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Prober;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;
import org.pathmark.report.Metric;
import org.pathmark.report.Words;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/**
 * A local search.
 *
 * @param goodEnough the energy that a run should reach, where quality is judged
 */
public record WalkCheck(
        WalkTrial trial, WalkRules rules, List<Case> cases, double goodEnough, StateCoordinates coordinates)
        implements Check {
    @Override
    public Check withCases(List<Case> others) {
        return new WalkCheck(trial, rules, others, goodEnough, coordinates);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        CaseJudge judge = rules.judge(this, ReplayedWalk.all(trial, evidence, round));
        return (aspect, earlier) -> {
            Finding finding = judge.find(aspect, earlier);
            return finding.isRight() ? finding.prefixed(scope()) : finding;
        };
    }

    private String scope() {
        LandscapeData landscape = trial.landscapeData();
        return landscape instanceof CubeLandscape || landscape instanceof SubsetLandscape
                ? "The runs are a sample of a landscape of " + Words.count(landscape.degree(landscape.start(0)), "bit")
                        + ", and each energy in them was worked out again. "
                : "";
    }

    @Override
    public Explanation investigate(List<Observation> visible, Prober prober) {
        return new WalkInvestigation(visible, prober);
    }

    @Override
    public Check withInput(String text) {
        return LandscapeText.parse(this, text);
    }

    @Override
    public Set<Metric> measures(Case subject) {
        return subject.aspect() == AnnealingAspect.QUALITY && isTour() ? Set.of(Metric.TOUR_LENGTH) : Set.of();
    }

    @Override
    public Set<Metric> qualifies(Case subject) {
        return subject.aspect() instanceof AnnealingAspect ? Set.of(Metric.TOUR_LENGTH) : Set.of();
    }

    boolean isTour() {
        return coordinates instanceof StateCoordinates.Plane;
    }
}
