package org.pathmark.builtin.maze.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Orders by g. */
@Mistake(method = "greedy", cause = "h-left-out")
public final class GreedyWithoutEstimate extends MazeTextbook {
    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        return uniformCost(problem);
    }
}
