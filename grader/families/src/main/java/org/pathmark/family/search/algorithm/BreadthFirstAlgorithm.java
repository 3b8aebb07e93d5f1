package org.pathmark.family.search.algorithm;

import java.util.List;
import org.pathmark.api.BreadthFirst;
import org.pathmark.family.search.build.Budget;
import org.pathmark.family.search.build.Budgets;
import org.pathmark.family.search.build.SearchAlgorithm;
import org.pathmark.family.search.build.StepTraps;
import org.pathmark.family.search.build.Trap;
import org.pathmark.family.search.judge.BestFirstCheck;
import org.pathmark.family.search.judge.BestFirstRule;
import org.pathmark.family.search.judge.BestFirstRule.Quirk;
import org.pathmark.family.search.judge.DepthFirstCheck;
import org.pathmark.family.search.judge.MistakePattern;
import org.pathmark.family.search.judge.MistakePatterns;
import org.pathmark.family.search.judge.RuleChange;
import org.pathmark.family.search.judge.RuleChanges;
import org.pathmark.family.search.judge.RuleFit;
import org.pathmark.family.search.judge.SearchCause;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;

/** Breadth-first search, which expands the shallowest state. */
public final class BreadthFirstAlgorithm implements SearchAlgorithm {
    @Override
    public Class<?> contract() {
        return BreadthFirst.class;
    }

    @Override
    public Budget budget() {
        return Budgets.BEST_FIRST;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return StepTraps.forFrontier(seeds);
    }

    @Override
    public SearchRules rules() {
        return new Rules();
    }

    /** How it is judged. */
    public record Rules() implements SearchRules {
        @Override
        public Theorem theorem() {
            return BestFirstCheck.optimal(BestFirstRule.BY_DEPTH);
        }

        @Override
        public boolean allowsTreeSearch() {
            return true;
        }

        @Override
        public List<MistakePattern> mistakes() {
            return List.of(
                    MistakePatterns.REPEATS,
                    MistakePattern.ordering(
                                    SearchCause.STACK_FOR_QUEUE,
                                    run -> new DepthFirstCheck()
                                            .wrongExpansion(run)
                                            .isEmpty())
                            .orElse(new RuleFit(
                                    _ -> BestFirstRule.BY_DEPTH,
                                    true,
                                    List.of(
                                            RuleChange.replacing(
                                                    SearchCause.COSTS_NOT_IGNORED,
                                                    BestFirstRule.weighing(1, 0).with(Quirk.STOPS_AT_GENERATION)),
                                            List.of(RuleChanges.LAST_PARENT)))));
        }

        @Override
        public boolean countsSteps() {
            return true;
        }
    }
}
