package org.pathmark.family.search.algorithm;

import java.util.List;
import java.util.SplittableRandom;
import org.pathmark.api.AStar;
import org.pathmark.build.SmallGraph;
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
import org.pathmark.family.search.judge.SearchRules;
import org.pathmark.family.search.judge.SearchRun;
import org.pathmark.family.search.judge.Theorem;
import org.pathmark.key.Seeds;

/** A*, which expands the state with the least g + h. */
public final class AStarAlgorithm implements SearchAlgorithm {
    @Override
    public Class<?> contract() {
        return AStar.class;
    }

    @Override
    public Budget budget() {
        return Budgets.BEST_FIRST;
    }

    @Override
    public List<Trap> traps(Seeds seeds) {
        return WeightedTraps.forFrontier(seeds);
    }

    /** Returns traps whose heuristics are admissible but not consistent. */
    @Override
    public List<Trap> trapsForReopening(Seeds seeds) {
        SplittableRandom open = seeds.random("reopening", false);
        SplittableRandom secret = seeds.random("reopening", true);
        return List.of(
                Trap.visible("reopen", SmallGraph.of("S A 1, S B 1, A C 1, B C 3, C G 5", "A 6")),
                Trap.visible(
                        "reopen-descendants", SmallGraph.of("S A 1, S B 1, A C 1, B C 3, C D 1, D E 1, E G 6", "A 8")),
                Trap.visible("reopen-often", SmallGraph.tangle(20, true, open).patchy(open)),
                Trap.hidden(
                        "reopen-elsewhere", SmallGraph.tangle(20, true, secret).patchy(secret)));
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
                    MistakePatterns.ofSum(Rules::right, RuleChanges.OF_FACTOR),
                    MistakePatterns.NEVER_REOPENS);
        }

        private static BestFirstRule right(SearchRun run) {
            return BestFirstRule.weighing(1, 1);
        }
    }
}
