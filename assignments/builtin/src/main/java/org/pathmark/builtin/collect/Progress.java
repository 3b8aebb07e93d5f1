package org.pathmark.builtin.collect;

import static java.util.stream.Collectors.joining;

import java.util.List;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Located;

/** Where the walker is, and which targets are left, in the order of the errand. */
public record Progress(Cell cell, List<Cell> left) implements Located {
    /** Returns the state after stepping onto a cell. */
    public Progress onto(Cell next) {
        return new Progress(
                next,
                left.contains(next)
                        ? left.stream().filter(target -> !target.equals(next)).toList()
                        : left);
    }

    @Override
    public String toString() {
        return cell + " with "
                + (left.isEmpty()
                        ? "nothing"
                        : left.stream().map(Cell::toString).collect(joining(" and "))) + " left";
    }
}
