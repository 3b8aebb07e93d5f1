package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Uses Manhattan distance on half of the boards, and 0 on the others. */
@Mistake(method = "heuristic", cause = "admissible-but-inconsistent")
public final class OnEvenCellsOnly extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return (board.rowOf(0) + board.columnOf(0)) % 2 == 0 ? Tiles.manhattan(board, puzzle) : 0;
    }
}
