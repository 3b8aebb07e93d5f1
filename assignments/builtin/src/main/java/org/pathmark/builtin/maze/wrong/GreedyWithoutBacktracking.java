package org.pathmark.builtin.maze.wrong;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Heuristic;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;
import org.pathmark.textbook.BestFirstSearch;

/** Forgets the frontier at every step. */
@Mistake(method = "greedy", cause = "gives-up-at-dead-end")
public final class GreedyWithoutBacktracking extends MazeTextbook {
    @Override
    public <S> Optional<List<S>> greedy(Problem<S> problem, Heuristic<S> heuristic) {
        return new BestFirstSearch<>(problem, heuristic) {
            @Override
            protected double costVia(Node<S> node, Step<S> step) {
                return 0;
            }

            @Override
            protected boolean isStale(Node<S> node) {
                open.clear();
                return false;
            }
        }.search();
    }
}
