package org.pathmark.maze;

import static java.util.stream.Collectors.joining;

import java.util.Arrays;
import java.util.List;

/** The task of visiting every target on a grid, in any order. A target that the start stands on is visited. */
public record Errand(Grid grid, Cell start, List<Cell> targets) {
    /** Keeps a copy of the targets that cannot be changed. */
    public Errand {
        targets = List.copyOf(targets);
    }

    /** Reads an errand as it prints. */
    public static Errand parse(String text) {
        String[] parts = text.split("\n| to ", 3);
        return new Errand(
                Grid.parse(parts[2]),
                Cell.parse(parts[0]),
                Arrays.stream(parts[1].split(" and ", -1)).map(Cell::parse).toList());
    }

    @Override
    public String toString() {
        return start + " to " + targets.stream().map(Cell::toString).collect(joining(" and ")) + "\n" + grid;
    }
}
