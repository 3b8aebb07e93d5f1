package org.pathmark.judge.search;

import java.util.List;
import java.util.Optional;
import org.pathmark.judge.Finding;
import org.pathmark.wire.Algorithm;

/** What defines one algorithm: the answer that it promises, and the orders in which it may expand states. */
interface Theorem {
    /** Returns what is wrong with what the search returned, if anything is. */
    Optional<Finding> answerFault(SearchRun run);

    /** Describes the first thing in the trace that the algorithm would never do, if there is one. */
    Optional<String> misstep(SearchRun run);

    /** Returns the known ways of getting this algorithm wrong, the most exact first. */
    List<Suspect> suspects();

    static Theorem of(Algorithm algorithm) {
        return switch (algorithm) {
            case A_STAR -> new BestFirst();
            case ANNEALING -> throw new IllegalArgumentException(algorithm + " is not a path search");
        };
    }
}
