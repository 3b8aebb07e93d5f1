package org.pathmark.family.heuristic.judge;

import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.pathmark.family.heuristic.run.Estimates;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Prober;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.judge.StateSpace;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.CrashCause;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;
import org.pathmark.report.Metric;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;
import org.pathmark.wire.Trial;

/**
 * A heuristic on one problem.
 *
 * @param again the states that the trial asks about twice
 * @param mistakes known wrong heuristics
 * @param keptByOverestimate the most of its marks for strength that a heuristic keeps if it is not admissible
 */
public record HeuristicCheck(
        Trial trial,
        List<Case> cases,
        StateSpace stateSpace,
        int[] again,
        StrengthMetric strengthMetric,
        List<StrengthMetric.ReferenceStrength> references,
        List<WrongHeuristic> mistakes,
        double keptByOverestimate,
        Requirements requirements)
        implements Check {
    private static final Set<Metric> METRICS = Set.of(Metric.EXPANSIONS, Metric.MEAN_RATIO);

    @Override
    public Check withCases(List<Case> others) {
        return new HeuristicCheck(
                trial,
                others,
                stateSpace,
                again,
                strengthMetric,
                references,
                mistakes,
                keptByOverestimate,
                requirements);
    }

    @Override
    public Explanation investigate(List<Observation> visible, Prober prober) {
        return CrashCause.EXPLANATION;
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        Optional<Finding> overBudget = requirements.hasBudget()
                ? CallBudget.broken(
                        requirements.budget(),
                        EvidenceChecks.expect(Estimates.class, evidence).calls(),
                        stateSpace)
                : Optional.empty();
        return overBudget.isPresent() ? (_, _) -> overBudget.get() : new HeuristicJudge(this, evidence);
    }

    @Override
    public Set<Metric> measures(Case subject) {
        return requirements.ranked() && subject.aspect() == HeuristicAspect.STRENGTH ? METRICS : Set.of();
    }

    @Override
    public Set<Metric> qualifies(Case subject) {
        return switch ((HeuristicAspect) subject.aspect()) {
            case VALUES, REPEATABLE, ADMISSIBLE -> requirements.ranked() ? METRICS : Set.of();
            case CONSISTENT, DEFINITION, DOMINANCE, STRENGTH -> Set.of();
        };
    }

    /** These are the cases that h = 0 fails. */
    @Override
    public boolean isEssential(Case subject) {
        return !((HeuristicAspect) subject.aspect()).isSoundness();
    }

    @Override
    public Optional<String> rules(List<Case> ofMethod) {
        return Optional.of(HeuristicRules.of(requirements, ofMethod));
    }

    @Override
    public List<String> statesToDraw() {
        return stateSpace.coordinates() instanceof StateCoordinates.None
                ? List.of(stateSpace.labels().get(0))
                : List.of();
    }
}
