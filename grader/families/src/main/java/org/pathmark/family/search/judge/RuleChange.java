package org.pathmark.family.search.judge;

import java.util.List;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pathmark.family.search.judge.BestFirstRule.Quirk;
import org.pathmark.judge.LikelyCause;

/**
 * A mistake, as a change to a best-first rule. A mistake that can be written in several ways has a change for each.
 *
 * @param part what it changes. A search has at most one change to each part
 * @param isPossible whether the calls that were seen allow it
 */
public record RuleChange(
        LikelyCause cause,
        Part part,
        BiFunction<BestFirstRule, SearchRun, BestFirstRule> change,
        Predicate<ObservedRuns> isPossible) {
    /** The parts of a best-first search, in the order in which changes are made. */
    public enum Part {
        WEIGHTS,
        ORDER,
        COST,
        ESTIMATE,
        GOAL,
        STOP,
        PRECISION,
        UPDATE,
        PARENT;

        /** Tells whether it matters where there is only one way to each state. */
        boolean showsInTrees() {
            return this != UPDATE && this != PARENT;
        }
    }

    public static RuleChange of(LikelyCause cause, Part part, Quirk... quirks) {
        return new RuleChange(cause, part, (rule, _) -> with(rule, quirks), _ -> true);
    }

    /** Returns the mistake of ordering by other multiples of g and h. */
    public static RuleChange weighing(LikelyCause cause, double onG, double onH) {
        return new RuleChange(cause, Part.WEIGHTS, (rule, _) -> rule.reweighted(onG, onH), _ -> true);
    }

    /** Returns the mistake of running another search altogether, whether or not it takes up cheaper paths. */
    public static List<RuleChange> replacing(LikelyCause cause, BestFirstRule other) {
        return Stream.of(other, other.with(Quirk.KEEPS_FIRST_PATH))
                .map(rule -> new RuleChange(cause, Part.WEIGHTS, (_, _) -> rule, _ -> true))
                .toList();
    }

    RuleChange onlyIf(Predicate<ObservedRuns> condition) {
        return new RuleChange(cause, part, change, condition);
    }

    private static BestFirstRule with(BestFirstRule rule, Quirk... quirks) {
        BestFirstRule changed = rule;
        for (Quirk quirk : quirks) {
            changed = changed.with(quirk);
        }
        return changed;
    }
}
