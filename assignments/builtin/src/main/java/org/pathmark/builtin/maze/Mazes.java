package org.pathmark.builtin.maze;

import java.util.ArrayDeque;
import java.util.Arrays;
import java.util.Deque;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Stream;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Grid;
import org.pathmark.maze.Maze;

/** Draws grids, and mazes on them. */
public final class Mazes {
    private Mazes() {}

    /** Carves corridors from corner to corner, with some walls knocked through to make loops. Sizes must be odd. */
    public static Maze corridors(int rows, int columns, RandomGenerator random) {
        char[][] cells = new char[rows][columns];
        Arrays.stream(cells).forEach(row -> Arrays.fill(row, '#'));
        Deque<Cell> trail = new ArrayDeque<>(List.of(new Cell(0, 0)));
        cells[0][0] = '.';
        while (!trail.isEmpty()) {
            Cell here = trail.getFirst();
            List<Cell> onward = Stream.of(new Cell(-2, 0), new Cell(2, 0), new Cell(0, -2), new Cell(0, 2))
                    .map(offset -> new Cell(here.row() + offset.row(), here.column() + offset.column()))
                    .filter(cell ->
                            cell.row() >= 0 && cell.row() < rows && cell.column() >= 0 && cell.column() < columns)
                    .filter(cell -> cells[cell.row()][cell.column()] == '#' || random.nextInt(40) == 0)
                    .toList();
            if (onward.isEmpty()) {
                trail.removeFirst();
            } else {
                Cell next = onward.get(random.nextInt(onward.size()));
                cells[(here.row() + next.row()) / 2][(here.column() + next.column()) / 2] = '.';
                cells[next.row()][next.column()] = '.';
                trail.addFirst(next);
            }
        }
        return new Maze(grid(cells, false), new Cell(0, 0), new Cell(rows - 1, columns - 1));
    }

    /** Scatters walls over ground whose weights go up to {@code heaviest}. The goal has cells on every side of it. */
    public static Maze field(int rows, int columns, int heaviest, boolean diagonals, RandomGenerator random) {
        Cell goal = new Cell(rows * 3 / 5, columns * 2 / 3);
        char[][] cells = new char[rows][columns];
        for (int row = 0; row < rows; row++) {
            for (int column = 0; column < columns; column++) {
                int weight = random.nextBoolean() ? 1 : 1 + random.nextInt(heaviest);
                cells[row][column] = random.nextInt(4) == 0 ? '#' : weight == 1 ? '.' : Character.forDigit(weight, 10);
            }
        }
        // A winding track makes sure that there is a route.
        for (int row = 0, column = 0; row <= goal.row() && column <= goal.column(); ) {
            cells[row][column] = cells[row][column] == '#' ? '.' : cells[row][column];
            boolean down = column == goal.column() || (row < goal.row() && random.nextBoolean());
            row += down ? 1 : 0;
            column += down ? 0 : 1;
        }
        return new Maze(grid(cells, diagonals), new Cell(0, 0), goal);
    }

    private static Grid grid(char[][] cells, boolean diagonals) {
        return new Grid(Arrays.stream(cells).map(String::new).toList(), diagonals);
    }
}
