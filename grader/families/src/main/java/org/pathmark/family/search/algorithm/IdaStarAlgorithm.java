package org.pathmark.family.search.algorithm;

import java.util.List;
import org.pathmark.api.IdaStar;
import org.pathmark.family.search.build.Budget;
import org.pathmark.family.search.build.Budgets;
import org.pathmark.family.search.build.SearchAlgorithm;
import org.pathmark.family.search.build.Trap;
import org.pathmark.family.search.build.WeightedTraps;
import org.pathmark.family.search.judge.BestFirstRule;
import org.pathmark.family.search.judge.BestFirstRule.Quirk;
import org.pathmark.family.search.judge.DeepeningCheck;
import org.pathmark.family.search.judge.DeepeningMistakes;
import org.pathmark.family.search.judge.MistakePattern;
import org.pathmark.family.search.judge.MistakePatterns;
import org.pathmark.family.search.judge.RuleChanges;
import org.pathmark.family.search.judge.RuleFit;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;

/** IDA*: depth-first passes with a rising bound on g + h. */
public final class IdaStarAlgorithm implements SearchAlgorithm {
    @Override
    public Class<?> contract() {
        return IdaStar.class;
    }

    @Override
    public Budget budget() {
        return Budgets.DEEPENING;
    }

    @Override
    public boolean deepens() {
        return true;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return WeightedTraps.forDeepening(seeds);
    }

    @Override
    public SearchRules rules() {
        return new Rules();
    }

    /** How it is judged. */
    public record Rules() implements SearchRules {
        @Override
        public Theorem theorem() {
            return new DeepeningCheck(BestFirstRule.weighing(1, 1));
        }

        @Override
        public List<MistakePattern> mistakes() {
            return List.of(
                    DeepeningMistakes.ENDLESS,
                    DeepeningMistakes.IDLE_PASSES,
                    DeepeningMistakes.VISITED_SET
                            .orElse(new RuleFit(
                                    _ -> BestFirstRule.weighing(1, 1).with(Quirk.PATHMAX),
                                    false,
                                    List.of(
                                            List.of(RuleChanges.EARLY_GOAL),
                                            DeepeningMistakes.PRECISION,
                                            RuleChanges.OF_COSTS,
                                            RuleChanges.OF_SUM,
                                            RuleChanges.OF_QUESTIONS)))
                            .orElse(DeepeningMistakes.OVERSHOOTS)
                            .orElse(MistakePatterns.QUESTIONS));
        }
    }
}
