package org.pathmark.textbook;

import org.pathmark.puzzle.Board;

/** Draws sliding puzzles of any size. */
public final class Boards {
    private Boards() {}

    /** Draws a board from its text, for {@code Assignment.draw}. */
    public static String draw(String state) {
        Board board = Board.parse(state);
        int side = 96 / board.size();
        StringBuilder tiles = new StringBuilder("<g fill-opacity='.16'>");
        StringBuilder numbers = new StringBuilder("</g><g text-anchor='middle' font-size='" + side / 2 + "'>");
        for (int cell = 0; cell < board.size() * board.size(); cell++) {
            int tile = board.tile(cell / board.size(), cell % board.size());
            int x = 3 + side * (cell % board.size());
            int y = 3 + side * (cell / board.size());
            if (tile != 0) {
                tiles.append("<path d='M" + x + " " + y + "h" + (side - 2) + "v" + (side - 2) + "H" + x + "z'/>");
                numbers.append(
                        "<text x='" + (x + side / 2 - 1) + "' y='" + (y + side * 2 / 3) + "'>" + tile + "</text>");
            }
        }
        return tiles.append(numbers).append("</g>").toString();
    }
}
