package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Assumes that the goal is always down and to the right. */
@Mistake(method = "heuristic", cause = "negative-estimate")
public final class NoAbs extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        return -super.estimate(rows, columns, diagonals) * Math.signum(rows + columns);
    }
}
