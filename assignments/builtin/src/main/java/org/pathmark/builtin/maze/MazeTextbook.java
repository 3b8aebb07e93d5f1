package org.pathmark.builtin.maze;

import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;
import org.pathmark.maze.MazeSearch;
import org.pathmark.textbook.Textbook;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class MazeTextbook extends Textbook implements MazeSearch {
    @Override
    public double heuristic(Cell cell, Maze maze) {
        return estimate(
                cell.row() - maze.goal().row(), cell.column() - maze.goal().column(), maze.allowsDiagonals());
    }

    /** Estimates from how many rows and columns a cell is past the goal: Manhattan distance, or octile distance. */
    protected double estimate(int rows, int columns, boolean diagonals) {
        int saved = diagonals ? Math.min(Math.abs(rows), Math.abs(columns)) : 0;
        return Math.abs(rows) + Math.abs(columns) - (2 - Math.sqrt(2)) * saved;
    }
}
