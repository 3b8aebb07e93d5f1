package org.pathmark.family.problem.picture;

import java.util.List;
import java.util.stream.Stream;
import org.pathmark.report.Picture;

/**
 * One route through a student's problem and the model, side by side, and the moves that each has at its end.
 *
 * @param skipped how many states of the route are left out after its first
 * @param movesLeftOut how many further moves there are
 */
public record Divergence(List<StatePair> route, int skipped, List<StatePair> moves, int movesLeftOut)
        implements Picture {
    /** A state, and what the move to it costs. The cost is empty at the start, and both are where there is no move. */
    public record Reached(String state, String cost, boolean goal) {
        public static final Reached NONE = new Reached("", "", false);
    }

    /** A student's state, and the model's that stands for it. */
    public record StatePair(Reached own, Reached model, boolean differs) {}

    @Override
    public int weight() {
        return Stream.concat(route.stream(), moves.stream())
                .mapToInt(pair ->
                        300 + pair.own().state().length() + pair.model().state().length())
                .sum();
    }
}
