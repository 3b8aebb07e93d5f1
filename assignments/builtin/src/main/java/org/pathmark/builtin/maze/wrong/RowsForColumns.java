package org.pathmark.builtin.maze.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.maze.MazeTextbook;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;

/** Compares rows with the goal's column. */
@Mistake(
        method = "heuristic",
        cause = "rows-and-columns-swapped",
        hint = "Rows are compared with columns. A cell has its row first.")
public final class RowsForColumns extends MazeTextbook {
    @Override
    public double heuristic(Cell cell, Maze maze) {
        return estimate(
                cell.row() - maze.goal().column(), cell.column() - maze.goal().row(), maze.allowsDiagonals());
    }
}
