package org.pathmark.family.search.algorithm;

import java.util.List;
import java.util.OptionalDouble;
import org.pathmark.api.WeightedAStar;
import org.pathmark.family.search.build.Budget;
import org.pathmark.family.search.build.Budgets;
import org.pathmark.family.search.build.SearchAlgorithm;
import org.pathmark.family.search.build.Trap;
import org.pathmark.family.search.build.WeightedTraps;
import org.pathmark.family.search.judge.BestFirstCheck;
import org.pathmark.family.search.judge.BestFirstRule;
import org.pathmark.family.search.judge.MistakePattern;
import org.pathmark.family.search.judge.MistakePatterns;
import org.pathmark.family.search.judge.RuleChange;
import org.pathmark.family.search.judge.SearchCause;
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.SearchRun;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;
import org.pathmark.report.Words;
import org.pathmark.wire.Graph;

/** Weighted A*, whose path may cost as many times the best as the weight on h. */
public final class WeightedAStarAlgorithm implements SearchAlgorithm {
    private static final double WEIGHT = 1.5;

    @Override
    public Class<?> contract() {
        return WeightedAStar.class;
    }

    @Override
    public Budget budget() {
        return Budgets.ALL_STATES;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return WeightedTraps.forFrontier(seeds);
    }

    @Override
    public boolean isOptimal() {
        return false;
    }

    @Override
    public double[] parameters(double best, Graph graph, boolean trap) {
        return trap ? new double[] {1, WEIGHT, 4} : new double[] {WEIGHT};
    }

    @Override
    public OptionalDouble regionWeight() {
        return OptionalDouble.of(WEIGHT);
    }

    @Override
    public SearchRules rules() {
        return new Rules();
    }

    /** How it is judged. */
    public record Rules() implements SearchRules {
        @Override
        public Theorem theorem() {
            return new BestFirstCheck(Rules::right, SearchRun::parameter, true);
        }

        @Override
        public List<MistakePattern> mistakes() {
            List<RuleChange> wrongWeights = List.of(
                    RuleChange.weighing(SearchCause.WEIGHT_IGNORED, 1, 1),
                    new RuleChange(
                            SearchCause.WEIGHT_ON_G,
                            RuleChange.Part.WEIGHTS,
                            (rule, run) -> rule.reweighted(run.parameter(), 1),
                            _ -> true));
            return List.of(MistakePatterns.REPEATS, MistakePatterns.ofSum(Rules::right, wrongWeights));
        }

        @Override
        public double[] probeParameters(double best) {
            return new double[] {2, 5};
        }

        @Override
        public String setting(double weight) {
            return "With weight " + Words.number(weight) + ": ";
        }

        private static BestFirstRule right(SearchRun run) {
            return BestFirstRule.weighing(1, run.parameter());
        }
    }
}
