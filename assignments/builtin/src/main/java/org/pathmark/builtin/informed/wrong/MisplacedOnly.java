package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Sound, but weaker than Manhattan distance. */
@Mistake(method = "heuristic")
public final class MisplacedOnly extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.misplaced(board, puzzle);
    }
}
