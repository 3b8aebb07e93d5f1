package org.pathmark.maze;

/**
 * A square of a maze.
 *
 * @param row counted from 0 at the top
 * @param column counted from 0 at the left
 */
public record Cell(int row, int column) {
    /** Reads a cell as it prints, such as {@code "(3, 14)"}. */
    public static Cell parse(String text) {
        int comma = text.indexOf(", ");
        return new Cell(Integer.parseInt(text, 1, comma, 10), Integer.parseInt(text, comma + 2, text.length() - 1, 10));
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Cell cell && row == cell.row && column == cell.column;
    }

    /** A record's own hash would give the same value to many cells of a large maze. */
    @Override
    public int hashCode() {
        return row * 7919 + column;
    }

    @Override
    public String toString() {
        return "(" + row + ", " + column + ")";
    }
}
