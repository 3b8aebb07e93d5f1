package org.pathmark.builtin.fifteen.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.fifteen.FifteenTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Assumes the goal with the blank last. */
@Mistake(
        method = "heuristic",
        cause = "another-goal",
        hint = "This measures the way to the goal with the blank last. Ask the puzzle for its goal.")
public final class BlankAlwaysLast extends FifteenTextbook {
    private static final Board GOAL = Board.parse("1 2 3 4 / 5 6 7 8 / 9 10 11 12 / 13 14 15 0");

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, GOAL, 1, (rows, columns) -> Math.abs(rows) + Math.abs(columns));
    }
}
