package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Raises the right estimate by a tenth. */
@Mistake(method = "heuristic", cause = "inflated")
public final class Inflated extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        return 1.1 * super.estimate(rows, columns, diagonals);
    }
}
