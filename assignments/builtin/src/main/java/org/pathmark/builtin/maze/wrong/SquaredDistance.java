package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Leaves the root out of the straight-line distance. */
@Mistake(
        method = "heuristic",
        cause = "distance-squared",
        hint = "The distance is squared, and a square grows faster than the cost of walking.")
public final class SquaredDistance extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        return rows * rows + columns * columns;
    }
}
