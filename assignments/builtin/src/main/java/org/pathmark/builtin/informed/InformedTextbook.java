package org.pathmark.builtin.informed;

import org.pathmark.builtin.textbook.Textbook;
import org.pathmark.builtin.textbook.Tiles;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class InformedTextbook extends Textbook implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle);
    }
}
