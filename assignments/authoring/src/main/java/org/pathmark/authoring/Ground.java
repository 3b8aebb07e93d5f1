package org.pathmark.authoring;

import java.util.function.ToDoubleFunction;
import org.pathmark.api.Problem;

/** What a local search walks on. No energy may be below 0. */
public sealed interface Ground permits Arrangement, Subset, Ground.OfProblem {
    /**
     * The states and moves of a problem, with an energy for each state. It has at most 500,000 states, or each of its moves
     * flips one of up to 21 bits.
     */
    record OfProblem<S>(Problem<S> problem, ToDoubleFunction<S> energy) implements Ground {}

    static <S> Ground of(Problem<S> problem, ToDoubleFunction<S> energy) {
        return new OfProblem<>(problem, energy);
    }
}
