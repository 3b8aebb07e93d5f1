package org.pathmark.builtin.informed;

import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.InformedSearch;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Textbook;
import org.pathmark.textbook.Tiles;

/** The right answer to each method. A sample overrides what it does differently. */
public abstract class InformedTextbook extends Textbook implements InformedSearch {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.manhattan(board, puzzle);
    }
}
