package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Adds differences with their signs. */
@Mistake(method = "heuristic", cause = "negative-estimate")
public final class NoAbs extends InformedTextbook {
    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, puzzle.goal(), 1, (rows, columns) -> -rows - columns);
    }
}
