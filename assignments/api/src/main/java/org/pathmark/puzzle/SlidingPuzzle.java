package org.pathmark.puzzle;

import org.pathmark.api.Problem;

/** The problem of sliding tiles until the board equals a goal. Each slide costs 1. */
public interface SlidingPuzzle extends Problem<Board> {
    /** Returns the board to reach. */
    Board goal();

    /** Makes the puzzle that leads from one board to another. */
    static SlidingPuzzle of(Board start, Board goal) {
        return new Slides(start, goal);
    }

    /** Reads a puzzle as it prints, such as {@code "1 2 / 0 3 to 1 2 / 3 0"}. */
    static SlidingPuzzle parse(String text) {
        String[] boards = text.split(" to ", -1);
        if (boards.length != 2) {
            throw new IllegalArgumentException("expected \"START to GOAL\", but found \"" + text + "\"");
        }
        return of(Board.parse(boards[0]), Board.parse(boards[1]));
    }
}
