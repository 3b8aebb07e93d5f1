package org.pathmark.judge.search;

import java.util.Optional;
import java.util.function.Function;
import java.util.function.ToDoubleFunction;
import org.pathmark.judge.Finding;

/**
 * A best-first search expands an open state that is least by its rule, and returns a path within a factor of the best.
 *
 * @param reopeningIsOptional whether the promise holds even if closed states stay closed
 */
record BestFirst(Function<SearchRun, Rule> rule, ToDoubleFunction<SearchRun> factor, boolean reopeningIsOptional)
        implements Theorem {
    static BestFirst optimal(Rule rule) {
        return new BestFirst(run -> rule, run -> 1, false);
    }

    @Override
    public Optional<Finding> answerFault(SearchRun run) {
        return Paths.fault(run, factor.applyAsDouble(run));
    }

    @Override
    public Optional<Misstep> misstep(SearchRun run) {
        Rule own = rule.apply(run);
        return new Replay(run, own)
                .misstep()
                .filter(misstep -> !reopeningIsOptional
                        || new Replay(run, own.with(Rule.Quirk.NEVER_REOPENS))
                                .misstep()
                                .isPresent());
    }
}
