package org.pathmark.builtin.informed.wrong;

import org.pathmark.authoring.Mistake;
import org.pathmark.builtin.informed.InformedTextbook;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Tiles;

/** Measures the way to a goal that has the blank first. */
@Mistake(
        method = "heuristic",
        cause = "another-goal",
        hint = "This measures the way to a goal with the blank first. Ask the puzzle for its goal.")
public final class BlankFirstGoal extends InformedTextbook {
    private static final Board GOAL = Board.parse("0 1 2 / 3 4 5 / 6 7 8");

    @Override
    public double heuristic(Board board, SlidingPuzzle puzzle) {
        return Tiles.sum(board, GOAL, 1, (rows, columns) -> Math.abs(rows) + Math.abs(columns));
    }
}
