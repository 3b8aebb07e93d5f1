package org.pathmark.authoring;

import org.pathmark.api.Problem;

/**
 * A problem to solve. Instances made from the same problem object share one listing of its states.
 *
 * @param name the end of the case's id
 * @param draws if positive, the instance stands for this many, with starts drawn evenly from the solvable states
 */
public record Instance<S, P extends Problem<S>>(String name, P problem, S start, int draws, boolean hidden) {
    public static <S, P extends Problem<S>> Instance<S, P> of(String name, P problem) {
        return new Instance<>(name, problem, problem.start(), 0, false);
    }

    /** Starts from another state, which the problem's own start must lead to. */
    public Instance<S, P> from(S state) {
        return new Instance<>(name, problem, state, draws, hidden);
    }

    public Instance<S, P> drawn(int count) {
        return new Instance<>(name, problem, start, count, hidden);
    }

    public Instance<S, P> hide() {
        return new Instance<>(name, problem, start, draws, true);
    }
}
