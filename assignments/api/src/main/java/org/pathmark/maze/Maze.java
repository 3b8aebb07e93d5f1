package org.pathmark.maze;

import java.util.List;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;

/** The problem of crossing a grid from one open cell to another. */
public record Maze(Grid grid, Cell start, Cell goal) implements Reversible<Cell> {
    /** Checks that both ends are open. */
    public Maze {
        if (!grid.isOpen(start) || !grid.isOpen(goal)) {
            throw new IllegalArgumentException(
                    (grid.isOpen(start) ? "the goal " + goal : "the start " + start) + " is a wall, or off the grid");
        }
    }

    /** Reads a maze as it prints. */
    public static Maze parse(String text) {
        String[] parts = text.split("\n| to ", 3);
        return new Maze(Grid.parse(parts[2]), Cell.parse(parts[0]), Cell.parse(parts[1]));
    }

    /** Tells whether steps may be diagonal. */
    public boolean allowsDiagonals() {
        return grid.allowsDiagonals();
    }

    @Override
    public boolean isGoal(Cell state) {
        return goal.equals(state);
    }

    @Override
    public List<Step<Cell>> successors(Cell state) {
        return grid.steps(state);
    }

    @Override
    public List<Step<Cell>> predecessors(Cell state) {
        List<Step<Cell>> steps = grid.steps(state);
        steps.replaceAll(step -> new Step<>(step.state(), grid.cost(step.state(), state)));
        return steps;
    }

    @Override
    public String toString() {
        return start + " to " + goal + "\n" + grid;
    }
}
