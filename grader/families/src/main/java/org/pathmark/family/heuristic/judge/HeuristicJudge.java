package org.pathmark.family.heuristic.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.function.DoublePredicate;
import java.util.stream.IntStream;
import org.pathmark.family.heuristic.run.Estimates;
import org.pathmark.family.heuristic.run.HeuristicTrial;
import org.pathmark.family.heuristic.run.ViolationSearchResult;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.judge.LikelyCause;
import org.pathmark.judge.Rounding;
import org.pathmark.report.Diagnosis;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** Judges a heuristic by its values alone, without the student's search. */
public final class HeuristicJudge implements CaseJudge {
    private final HeuristicCheck check;
    private final Estimates estimates;
    private final HeuristicValues table;
    private final Admissibility admissibility;

    public HeuristicJudge(HeuristicCheck check, Evidence evidence) throws MalformedException {
        this.check = check;
        estimates = EvidenceChecks.expect(Estimates.class, evidence);
        EvidenceChecks.require(
                estimates.values().length == check.stateSpace().graph().size(), "a value for each state");
        EvidenceChecks.require(estimates.again().length == check.again().length, "a value for each repeat");
        table = new HeuristicValues(check.stateSpace(), estimates.values());
        admissibility = new Admissibility(table);
    }

    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        Finding finding = switch ((HeuristicAspect) aspect) {
            case VALUES -> values();
            case REPEATABLE -> repeatable();
            case ADMISSIBLE -> admissibility.finding();
            case CONSISTENT -> Consistency.judge(table, estimates.violation());
            case DEFINITION -> Definition.judge(table, check.requirements().definition());
            case DOMINANCE ->
                Dominance.judge(table, admissibility, check.requirements().dominated());
            case STRENGTH -> StrengthJudge.judge(check, table, admissibility);
        };
        return finding.isRight()
                ? finding
                : diagnose(aspect).map(finding::because).orElse(finding);
    }

    /** A value is a number from 0 up, is 0 at a goal, and is infinite only where no goal can be reached. */
    private Finding values() {
        Violations bad = new Violations(table);
        for (int state = 0; state < table.size(); state++) {
            double h = table.h(state);
            if (Double.isNaN(h)
                    || Rounding.exceeds(0, h)
                    || (table.distance(state) == 0 && Rounding.exceeds(h, 0))
                    || (Double.isInfinite(h) && Double.isFinite(table.bound(state)))) {
                bad.add(state);
            }
        }
        if (bad.count() == 0) {
            return Finding.right("A number from 0 up, and 0 at the goal: " + table.scope(table.size(), "state") + "."
                    + (check.requirements().hasBudget()
                            ? " " + CallBudget.kept(check.requirements().budget(), estimates.calls())
                            : ""));
        }
        int state = bad.nearest();
        String rule = table.distance(state) == 0
                ? "which is a goal, so h must be 0 there"
                : table.h(state) > 0 ? "but a goal can be reached from there" : "but an estimate is a number from 0 up";
        return Finding.wrong("h = " + number(table.h(state)) + " on " + table.label(state) + ", " + rule
                        + ". This happens on " + table.among(bad.count(), "state") + ".")
                .drawing(() -> HeuristicPictures.solution(table, state));
    }

    private Finding repeatable() {
        int[] again = check.again();
        for (int at = 0; at < again.length; at++) {
            double first = table.h(again[at]);
            double second = estimates.again()[at];
            if (Rounding.differ(first, second) || Double.isNaN(first) != Double.isNaN(second)) {
                return Finding.wrong("h was " + number(first) + " on " + table.label(again[at]) + ", and "
                        + number(second)
                        + (isOnOwnStates() ? " when that was reached by another route." : " when asked again later."));
            }
        }
        return Finding.right(
                "The same values when asked again, in another order, about " + count(again.length, "state") + ".");
    }

    private Optional<Diagnosis> diagnose(Aspect aspect) {
        long hash = WrongHeuristic.of(estimates.values());
        for (WrongHeuristic mistake : check.mistakes()) {
            if (mistake.hash() == hash) {
                return Optional.of(new Diagnosis(mistake.cause(), mistake.hint()));
            }
        }
        return likelyCause(aspect).map(LikelyCause::diagnosis);
    }

    private Optional<LikelyCause> likelyCause(Aspect aspect) {
        if (!repeatable().isRight()) {
            // The fault could as well be in how the student's problem keeps its states.
            return isOnOwnStates() ? Optional.empty() : Optional.of(HeuristicCause.DEPENDS_ON_EARLIER_CALLS);
        } else if (anyValue(Double::isNaN)) {
            return Optional.of(HeuristicCause.NOT_A_NUMBER);
        } else if (!anyValue(h -> h != 0)) {
            return Optional.of(HeuristicCause.ALWAYS_ZERO);
        } else if (anyValue(h -> Rounding.exceeds(0, h))) {
            return aspect == HeuristicAspect.VALUES ? Optional.of(HeuristicCause.NEGATIVE_ESTIMATE) : Optional.empty();
        } else if (aspect == HeuristicAspect.VALUES) {
            // Neither rounding nor a factor moves the estimate of a goal off 0.
            return Optional.empty();
        } else if (isRounded()) {
            return !admissibility.holds()
                    ? Optional.of(HeuristicCause.ROUNDED_UP)
                    : aspect == HeuristicAspect.CONSISTENT
                            ? Optional.of(HeuristicCause.ROUNDED_DOWN)
                            : Optional.empty();
        } else if (StrengthJudge.isScaledReference(check, table)) {
            return Optional.of(HeuristicCause.INFLATED);
        }
        // A sample cannot show that a heuristic is admissible.
        return aspect == HeuristicAspect.CONSISTENT
                        && admissibility.holds()
                        && check.stateSpace().complete()
                ? Optional.of(HeuristicCause.ADMISSIBLE_BUT_INCONSISTENT)
                : Optional.empty();
    }

    /** Tells whether h is whole, and is off by less than 1 wherever it overestimates or falls too fast. */
    private boolean isRounded() {
        ViolationSearchResult far = estimates.violation();
        return Rounding.exceeds(1, far.before() - far.after() - far.cost())
                && !anyValue(h -> h != Math.rint(h))
                && Rounding.exceeds(1, Consistency.greatestExcess(table))
                && IntStream.range(0, table.size()).noneMatch(state -> table.h(state) - table.distance(state) >= 1);
    }

    private boolean isOnOwnStates() {
        return !(check.trial() instanceof HeuristicTrial);
    }

    private boolean anyValue(DoublePredicate test) {
        return Arrays.stream(estimates.values()).anyMatch(test);
    }
}
