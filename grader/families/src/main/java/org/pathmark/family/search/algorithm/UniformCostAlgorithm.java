package org.pathmark.family.search.algorithm;

import java.util.List;
import org.pathmark.api.UniformCost;
import org.pathmark.family.search.build.Budget;
import org.pathmark.family.search.build.Budgets;
import org.pathmark.family.search.build.SearchAlgorithm;
import org.pathmark.family.search.build.Trap;
import org.pathmark.family.search.build.WeightedTraps;
import org.pathmark.family.search.judge.BestFirstCheck;
import org.pathmark.family.search.judge.BestFirstRule;
import org.pathmark.family.search.judge.MistakePattern;
import org.pathmark.family.search.judge.MistakePatterns;
import org.pathmark.family.search.judge.RuleChanges;
import org.pathmark.family.search.judge.RuleFit;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.SearchRun;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;

/** Uniform-cost search, which expands the state with the least g. */
public final class UniformCostAlgorithm implements SearchAlgorithm {
    @Override
    public Class<?> contract() {
        return UniformCost.class;
    }

    @Override
    public Budget budget() {
        return Budgets.BEST_FIRST;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return WeightedTraps.forFrontier(seeds);
    }

    @Override
    public SearchRules rules() {
        return new Rules();
    }

    /** How it is judged. */
    public record Rules() implements SearchRules {
        @Override
        public Theorem theorem() {
            return new BestFirstCheck(Rules::right, run -> 1, false);
        }

        @Override
        public boolean allowsTreeSearch() {
            return true;
        }

        @Override
        public List<MistakePattern> mistakes() {
            return List.of(
                    MistakePatterns.REPEATS,
                    MistakePatterns.TIES_DROPPED.orElse(
                            new RuleFit(Rules::right, true, List.of(RuleChanges.OF_FRONTIER, RuleChanges.OF_COSTS))));
        }

        private static BestFirstRule right(SearchRun run) {
            return BestFirstRule.weighing(1, 0);
        }
    }
}
