package org.pathmark.authoring;

import java.util.List;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;

/**
 * A problem to solve. Instances of equal problems share one listing of its states.
 *
 * @param name the end of the case's id
 * @param guide the heuristic that an informed search is given
 */
public record Instance<S, P extends Problem<S>>(
        String name, P problem, Starts<S> starts, Informed<S, P> guide, Sampling<S> sampling, boolean hidden) {
    /** Where searches start. */
    public sealed interface Starts<S> {}

    /** At one state, which the problem's own start must lead to. */
    public record At<S>(S state) implements Starts<S> {}

    /** At states drawn evenly from those that can reach a goal. */
    public record Drawn<S>(int count) implements Starts<S> {}

    /** At the ends of random walks from the problem's own start. Any that is too hard to judge is drawn again. */
    public record Scrambled<S>(int count, int steps) implements Starts<S> {}

    /**
     * How a heuristic is checked where the states are too many to list.
     *
     * @param nearGoal how many of the states nearest to the goal are checked. If the problem is not {@code Reversible},
     *     they are those around the start and one goal, and 30,000 at most
     * @param crafted solvable states on which heuristics tend to go wrong
     */
    public record Sampling<S>(int nearGoal, List<S> crafted) {}

    private static final int NEAR_GOAL = 200_000;

    public static <S, P extends Problem<S>> Instance<S, P> of(String name, P problem) {
        return new Instance<>(
                name,
                problem,
                new At<>(problem.start()),
                (state, any) -> 0,
                new Sampling<>(NEAR_GOAL, List.of()),
                false);
    }

    public Instance<S, P> named(String other) {
        return new Instance<>(other, problem, starts, guide, sampling, hidden);
    }

    public Instance<S, P> from(S state) {
        return starting(new At<>(state));
    }

    public Instance<S, P> drawn(int count) {
        return starting(new Drawn<>(count));
    }

    public Instance<S, P> scrambled(int count, int steps) {
        return starting(new Scrambled<>(count, steps));
    }

    public Instance<S, P> guidedBy(Informed<S, P> heuristic) {
        return new Instance<>(name, problem, starts, heuristic, sampling, hidden);
    }

    public Instance<S, P> sampling(int nearGoal, List<S> crafted) {
        return new Instance<>(name, problem, starts, guide, new Sampling<>(nearGoal, crafted), hidden);
    }

    public Instance<S, P> hide() {
        return new Instance<>(name, problem, starts, guide, sampling, true);
    }

    private Instance<S, P> starting(Starts<S> other) {
        return new Instance<>(name, problem, other, guide, sampling, hidden);
    }
}
