package org.pathmark.maze;

import java.util.ArrayList;
import java.util.List;
import org.pathmark.api.Step;
import org.pathmark.api.SuccessorCalls;

/**
 * The walls and the ground of a maze.
 *
 * <p>A step costs the weight of the cell that it enters, which is 1 or more. A diagonal step, where those are allowed,
 * costs √2 times that, and cannot cut a wall's corner.
 *
 * @param lines one for each row: {@code #} is a wall, {@code .} has weight 1, and a digit from 1 to 9 has that weight
 * @param allowsDiagonals whether a cell has eight neighbours, or four
 */
public record Grid(List<String> lines, boolean allowsDiagonals) {
    private static final int[][] DIRECTIONS = {{-1, 0}, {1, 0}, {0, -1}, {0, 1}, {-1, -1}, {-1, 1}, {1, -1}, {1, 1}};

    /** Checks that the lines make a rectangle. */
    public Grid {
        lines = List.copyOf(lines);
        if (lines.isEmpty()) {
            throw new IllegalArgumentException("a grid needs at least one row");
        }
        for (String line : lines) {
            if (line.length() != lines.get(0).length() || !line.matches("[#.1-9]+")) {
                throw new IllegalArgumentException("not a row of this grid: " + line);
            }
        }
    }

    /** Reads a grid as it prints. */
    public static Grid parse(String text) {
        List<String> lines = text.lines().toList();
        return new Grid(lines.subList(1, lines.size()), lines.get(0).equals("8-way"));
    }

    /** Returns the height. */
    public int rows() {
        return lines.size();
    }

    /** Returns the width. */
    public int columns() {
        return lines.get(0).length();
    }

    /** Tells whether a cell is on the grid and is not a wall. */
    public boolean isOpen(Cell cell) {
        return isOpen(cell.row(), cell.column());
    }

    private boolean isOpen(int row, int column) {
        return row >= 0
                && row < rows()
                && column >= 0
                && column < columns()
                && lines.get(row).charAt(column) != '#';
    }

    /** Returns the weight of an open cell. */
    public int weight(Cell cell) {
        if (!isOpen(cell)) {
            throw new IllegalArgumentException(cell + " is a wall, or off the grid");
        }
        char ground = lines.get(cell.row()).charAt(cell.column());
        return ground == '.' ? 1 : ground - '0';
    }

    /** Returns the steps out of a cell, in a fresh list. */
    public List<Step<Cell>> steps(Cell from) {
        SuccessorCalls.count();
        List<Step<Cell>> steps = new ArrayList<>();
        for (int direction = 0; direction < (allowsDiagonals ? 8 : 4); direction++) {
            int row = from.row() + DIRECTIONS[direction][0];
            int column = from.column() + DIRECTIONS[direction][1];
            if (isOpen(row, column) && isOpen(from.row(), column) && isOpen(row, from.column())) {
                Cell to = new Cell(row, column);
                steps.add(new Step<>(to, cost(from, to)));
            }
        }
        return steps;
    }

    double cost(Cell from, Cell to) {
        return weight(to) * (from.row() == to.row() || from.column() == to.column() ? 1 : Math.sqrt(2));
    }

    @Override
    public String toString() {
        return (allowsDiagonals ? "8-way\n" : "4-way\n") + String.join("\n", lines);
    }
}
