package org.pathmark.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Grid;
import org.pathmark.maze.Maze;

/**
 * Mazes drawn in text. Walls are {@code # % @ X}, open ground is a space, a dot or a digit for its weight, the start is
 * {@code S} or {@code P}, and the goal is {@code G} or {@code E}.
 */
public final class AsciiMazes {
    private AsciiMazes() {}

    /** Tells a maze from a file of boards: it has a start or a goal outside any comment, and a board has neither letter. */
    public static boolean isDrawn(TextFile file) {
        return file.extension().equals("maze")
                || file.text()
                        .lines()
                        .filter(line -> !line.matches("#.*\\p{L}{3}.*"))
                        .anyMatch(line -> line.matches("(?i).*[SPGE].*"));
    }

    public static Maze read(TextFile file, boolean diagonals) throws BadFileException {
        List<Line> drawn = file.lines();
        int width = drawn.stream()
                .mapToInt(line -> line.text().stripTrailing().length())
                .max()
                .orElseThrow();
        GridFiles.requireSize(drawn.get(0), drawn.size(), width);
        List<String> rows = new ArrayList<>();
        Map<String, Cell> ends = new HashMap<>();
        for (Line line : drawn) {
            // Editors trim the spaces at a line's end, so a short line goes on with open ground.
            String text = line.text().stripTrailing().toUpperCase(Locale.ROOT);
            char[] row = ".".repeat(width).toCharArray();
            for (int column = 0; column < text.length(); column++) {
                char symbol = text.charAt(column);
                String end = "SP".indexOf(symbol) >= 0 ? "start" : "GE".indexOf(symbol) >= 0 ? "goal" : "";
                if (!end.isEmpty() && ends.put(end, new Cell(rows.size(), column)) != null) {
                    throw line.fault("there is a second " + end + ", in column " + (column + 1));
                } else if (end.isEmpty() && "#%@X .123456789".indexOf(symbol) < 0) {
                    throw line.fault(
                            "column " + (column + 1) + " holds " + (symbol == '\t' ? "a tab" : Line.quote("" + symbol))
                                    + ", which is not a wall (#), ground (. or 1 to 9), the start (S) or the goal (G)");
                }
                row[column] = "#%@X".indexOf(symbol) >= 0 ? '#' : Character.isDigit(symbol) ? symbol : '.';
            }
            rows.add(new String(row));
        }
        Cell start = ends.get("start");
        Cell goal = ends.get("goal");
        if (start == null || goal == null) {
            throw file.fault(start == null ? "there is no start. Mark it with S" : "there is no goal. Mark it with G");
        }
        return new Maze(new Grid(rows, diagonals), start, goal);
    }
}
