package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;

/** Uses Manhattan distance where diagonals are allowed. */
@Mistake(
        method = "heuristic",
        cause = "manhattan-with-diagonals",
        hint =
                "This is Manhattan distance, but on this map one diagonal step covers a row and a column for less than 2.")
public final class ManhattanEverywhere extends MazeTextbook {
    @Override
    protected double estimate(int rows, int columns, boolean diagonals) {
        return super.estimate(rows, columns, false);
    }
}
