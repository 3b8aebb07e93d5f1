package org.pathmark.builtin.maze.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Keeps no record of the states reached. */
@Mistake(method = "greedy", cause = "repeats-not-recognised")
public final class GreedyWithoutMemory extends MazeTextbook {
    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return 0;
            }

            @Override
            protected boolean improves(S state, double g) {
                return true;
            }

            @Override
            protected void adopt(S state, S parent) {
                if (!costs.containsKey(state)) {
                    super.adopt(state, parent);
                }
            }
        }.search();
    }
}
