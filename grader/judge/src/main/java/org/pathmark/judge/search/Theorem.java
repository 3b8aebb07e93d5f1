package org.pathmark.judge.search;

import java.util.Optional;
import org.pathmark.judge.Finding;
import org.pathmark.judge.search.Rule.Quirk;
import org.pathmark.wire.Algorithm;

/** What defines one algorithm: the answer that it promises, and the orders in which it may expand states. */
interface Theorem {
    /** Returns what is wrong with what the search returned, if anything is. */
    Optional<Finding> answerFault(SearchRun run);

    /** Describes the first thing in the trace that the algorithm would never do, if there is one. */
    Optional<Misstep> misstep(SearchRun run);

    static Theorem of(Algorithm algorithm) {
        return switch (algorithm) {
            case BREADTH_FIRST -> BestFirst.optimal(Rule.BY_DEPTH);
            case ITERATIVE_DEEPENING -> new InPasses(Rule.BY_DEPTH);
            case IDA_STAR -> new InPasses(Rule.weighing(1, 1));
            case UNIFORM_COST -> BestFirst.optimal(Rule.weighing(1, 0));
            case A_STAR -> BestFirst.optimal(Rule.weighing(1, 1));
            case GREEDY ->
                new BestFirst(
                        run -> Rule.weighing(0, 1).with(Quirk.NEVER_REOPENS), run -> Double.POSITIVE_INFINITY, false);
            case WEIGHTED_A_STAR -> new BestFirst(run -> Rule.weighing(1, run.parameter()), SearchRun::parameter, true);
            case DEPTH_FIRST -> new Deepest();
            case DEPTH_LIMITED -> new WithinLimit();
            case BIDIRECTIONAL -> new FromBothEnds();
            default -> throw new IllegalArgumentException(algorithm + " is not a path search");
        };
    }
}
