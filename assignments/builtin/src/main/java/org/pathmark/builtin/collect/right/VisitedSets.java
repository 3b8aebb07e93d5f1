package org.pathmark.builtin.collect.right;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.builtin.collect.Progress;
import org.pathmark.builtin.collect.Relaxations;
import org.pathmark.maze.Cell;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;

/** States hold what has been visited, goals have no successors, and the maze is searched afresh at every call. */
public final class VisitedSets implements CollectAll<VisitedSets.Walker> {
    /** Where the walker is, and the targets that it has been to. */
    public record Walker(Cell cell, Set<Cell> visited) implements Located {}

    private record Tour(Errand errand) implements Problem<Walker> {
        Walker at(Cell cell, Set<Cell> before) {
            Set<Cell> visited = new HashSet<>(before);
            visited.add(cell);
            visited.retainAll(errand.targets());
            return new Walker(cell, visited);
        }

        @Override
        public Walker start() {
            return at(errand.start(), Set.of());
        }

        @Override
        public boolean isGoal(Walker walker) {
            return walker.visited().containsAll(errand.targets());
        }

        @Override
        public List<Step<Walker>> successors(Walker walker) {
            return isGoal(walker)
                    ? List.of()
                    : errand.grid().steps(walker.cell()).stream()
                            .map(step -> new Step<>(at(step.state(), walker.visited()), step.cost()))
                            .toList();
        }
    }

    @Override
    public Problem<Walker> problem(Errand errand) {
        return new Tour(errand);
    }

    @Override
    public double heuristic(Walker walker, Errand errand) {
        List<Cell> left = errand.targets().stream()
                .filter(target -> !walker.visited().contains(target))
                .toList();
        return Relaxations.spanningTree(new Progress(walker.cell(), left), new Relaxations().stepsOn(errand.grid()));
    }
}
