package org.pathmark.formats;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.Iterator;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Grid;
import org.pathmark.maze.Maze;

/** Moving AI's {@code .map} and {@code .scen} files. Water cannot be entered from land, so it counts as a wall. */
public final class GridFiles {
    private static final int MOST_CELLS = 2048 * 2048;
    private static final int SCENARIO_FIELDS = 9;

    /** A maze, and the length that its file gives for the shortest way through. */
    public record Scenario(Maze maze, double optimalLength) {}

    private GridFiles() {}

    public static Grid readMap(TextFile file) throws BadFileException {
        Iterator<Line> lines = file.lines().iterator();
        Map<String, Integer> sizes = new HashMap<>();
        Line line = lines.next();
        for (; !line.text().strip().equalsIgnoreCase("map") && lines.hasNext(); line = lines.next()) {
            List<String> words = line.wordsLike("NAME VALUE");
            String name = words.get(0).toLowerCase(Locale.ROOT);
            if (name.equals("height") || name.equals("width")) {
                sizes.put(name, line.whole(words.get(1), "the " + name, 1, MOST_CELLS));
            }
        }
        Integer height = sizes.get("height");
        Integer width = sizes.get("width");
        if (height == null || width == null) {
            throw line.fault("the header has not given both a height and a width");
        }
        requireSize(line, height, width);
        List<String> rows = new ArrayList<>();
        while (lines.hasNext()) {
            line = lines.next();
            rows.add(row(line, width));
        }
        if (rows.size() != height) {
            throw line.fault("the height is " + height + ", but there are " + rows.size() + " rows");
        }
        return new Grid(rows, true);
    }

    private static String row(Line line, int width) throws BadFileException {
        String text = line.text().strip().toUpperCase(Locale.ROOT);
        String unknown = text.replaceAll("[.GS@OTW]", "");
        if (!unknown.isEmpty()) {
            throw line.fault(Line.quote(unknown.substring(0, 1)) + " is not land (. G S) or an obstacle (@ O T W)");
        } else if (text.length() != width) {
            throw line.fault("the width is " + width + ", but this row has " + text.length() + " cells");
        }
        return text.replaceAll("[GS]", ".").replaceAll("[@OTW]", "#");
    }

    /** Reads the scenarios for a map. They give x before y, and the width before the height. */
    public static List<Scenario> readScenarios(TextFile file, Grid grid) throws BadFileException {
        List<Scenario> scenarios = new ArrayList<>();
        for (Line line : file.lines()) {
            List<String> words = line.words();
            if (words.get(0).equalsIgnoreCase("version")) {
                continue;
            } else if (words.size() < SCENARIO_FIELDS) {
                throw line.fault(
                        "expected a bucket, a map, its width and height, x and y of the start and of the goal, and a length");
            }
            // The map's name may hold spaces, so fields are counted from the end.
            List<String> fields = words.subList(words.size() - 7, words.size());
            if (line.number(fields.get(0), "the width") != grid.columns()
                    || line.number(fields.get(1), "the height") != grid.rows()) {
                throw line.fault("this is for a map " + fields.get(0) + " wide and " + fields.get(1)
                        + " high, but the map is " + grid.columns() + " wide and " + grid.rows() + " high");
            }
            Maze maze = new Maze(
                    grid,
                    cell(line, fields.subList(2, 4), grid, "start"),
                    cell(line, fields.subList(4, 6), grid, "goal"));
            scenarios.add(new Scenario(maze, line.number(fields.get(6), "the length")));
        }
        return scenarios;
    }

    private static Cell cell(Line line, List<String> xy, Grid grid, String what) throws BadFileException {
        Cell cell = new Cell(
                line.whole(xy.get(1), "the " + what + "'s y", 0, grid.rows() - 1),
                line.whole(xy.get(0), "the " + what + "'s x", 0, grid.columns() - 1));
        if (!grid.isOpen(cell)) {
            throw line.fault("the " + what + " is on an obstacle, or on water");
        }
        return cell;
    }

    static void requireSize(Line line, int rows, int columns) throws BadFileException {
        if ((long) rows * columns > MOST_CELLS) {
            throw line.fault("a grid of " + rows + " by " + columns + " is over the limit of " + MOST_CELLS + " cells");
        }
    }
}
