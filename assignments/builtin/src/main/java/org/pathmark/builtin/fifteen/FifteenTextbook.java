package org.pathmark.builtin.fifteen;

import org.pathmark.builtin.textbook.Textbook;
import org.pathmark.builtin.textbook.Tiles;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.FifteenPuzzle;
import org.pathmark.puzzle.SlidingPuzzle;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class FifteenTextbook extends Textbook implements FifteenPuzzle {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle);
    }
}
