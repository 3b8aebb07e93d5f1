package org.pathmark.builtin.fifteen.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Goes wrong only on boards so far out that it takes the hunt to find one. */
@Mistake(method = "heuristic")
public final class WrongOnlyFarAway extends FifteenTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        double manhattan = Tiles.manhattan(board, puzzle);
        return manhattan > 56 ? manhattan + 2 : manhattan;
    }
}
