package org.pathmark.family.search.judge;

import java.util.List;
import java.util.stream.DoubleStream;
import org.pathmark.family.search.judge.BestFirstRule.Quirk;
import org.pathmark.family.search.judge.RuleChange.Part;

/** The changes to a best-first rule that several algorithms share. */
public final class RuleChanges {
    public static final RuleChange EARLY_GOAL =
            RuleChange.of(SearchCause.GOAL_TESTED_WHEN_GENERATED, Part.STOP, Quirk.STOPS_AT_GENERATION);
    public static final RuleChange LAST_PARENT =
            RuleChange.of(SearchCause.PARENT_OVERWRITTEN, Part.PARENT, Quirk.KEEPS_LAST_PARENT);
    public static final RuleChange FRACTIONS =
            RuleChange.of(SearchCause.FRACTIONS_LOST, Part.PRECISION, Quirk.LOSES_FRACTIONS);
    public static final RuleChange GREATEST_FIRST = new RuleChange(
            SearchCause.GREATEST_FIRST,
            Part.ORDER,
            (rule, _) -> rule.reweighted(-rule.gWeight(), -rule.hWeight()),
            _ -> true);

    /** Mistakes in adding up g. */
    public static final List<RuleChange> OF_COSTS = List.of(
            RuleChange.of(SearchCause.G_IS_DEPTH, Part.COST, Quirk.COUNTS_STEPS),
            // Without h, a count of expansions gives an order by depth, and the two cannot be told apart.
            RuleChange.of(SearchCause.G_COUNTS_EXPANSIONS, Part.COST, Quirk.COUNTS_EXPANSIONS)
                    .onlyIf(runs -> runs.any(SearchRun::estimatesSuccessors)),
            RuleChange.of(SearchCause.G_IS_LAST_STEP, Part.COST, Quirk.COUNTS_LAST_STEP));

    /** Mistakes in keeping a frontier in the order of g. */
    public static final List<RuleChange> OF_FRONTIER = List.of(
            EARLY_GOAL,
            FRACTIONS,
            GREATEST_FIRST,
            LAST_PARENT,
            RuleChange.of(SearchCause.PARENT_NOT_UPDATED, Part.PARENT, Quirk.KEEPS_FIRST_PARENT),
            RuleChange.of(SearchCause.CLOSED_WHEN_QUEUED, Part.UPDATE, Quirk.KEEPS_FIRST_PATH),
            RuleChange.of(SearchCause.DEARER_PATH_TAKEN, Part.UPDATE, Quirk.KEEPS_LAST_PATH),
            RuleChange.of(
                    SearchCause.DEARER_PATH_TAKEN, Part.UPDATE, Quirk.KEEPS_LAST_PATH, Quirk.KEEPS_LEAST_PRIORITY),
            RuleChange.of(SearchCause.PRIORITY_CHANGED_IN_QUEUE, Part.UPDATE, Quirk.LOWERS_IN_PLACE));

    /** Mistakes in what is asked of a heuristic. */
    public static final List<RuleChange> OF_QUESTIONS = List.of(
            RuleChange.of(SearchCause.GOAL_IS_ZERO_ESTIMATE, Part.GOAL, Quirk.STOPS_AT_ZERO_ESTIMATE),
            RuleChange.of(SearchCause.H_OF_PARENT, Part.ESTIMATE, Quirk.ESTIMATES_PARENT),
            RuleChange.of(SearchCause.H_OF_PARENT, Part.ESTIMATE, Quirk.ESTIMATES_PARENT, Quirk.QUEUES_EVERY_PATH),
            RuleChange.of(SearchCause.H_OF_PARENT, Part.ESTIMATE, Quirk.ESTIMATES_PARENT, Quirk.KEEPS_LEAST_PRIORITY));

    /** Mistakes in putting g and h together. */
    public static final List<RuleChange> OF_SUM = List.of(
            RuleChange.weighing(SearchCause.G_LEFT_OUT, 0, 1),
            RuleChange.weighing(SearchCause.H_LEFT_OUT, 1, 0),
            RuleChange.of(SearchCause.H_SUMMED_INTO_G, Part.ESTIMATE, Quirk.CARRIES_ESTIMATES),
            RuleChange.of(SearchCause.H_SUMMED_INTO_G, Part.ESTIMATE, Quirk.ADDS_ESTIMATE_TO_G));

    /** Factors on h that students are seen to use. */
    public static final List<RuleChange> OF_FACTOR = DoubleStream.of(
                    -1, 0.5, 0.9, 0.99, 0.999, 1.001, 1.01, 1.05, 1.1, 1.2, 1.5, 2, 3, 5, 10)
            .mapToObj(factor -> RuleChange.weighing(SearchCause.H_MISWEIGHTED, 1, factor))
            .toList();

    private RuleChanges() {}
}
