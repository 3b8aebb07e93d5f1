package org.pathmark.builtin.collect;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.ErrandPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.Tier;
import org.pathmark.builtin.maze.Mazes;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Grid;
import org.pathmark.maze.Maze;

/** Students write the problem of visiting every target, and a heuristic of their own design. */
public final class CollectAllAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Reference reference = new Reference();
        SplittableRandom open = new SplittableRandom(6);
        Grid room = new Grid(List.of(".....", ".#.#.", "....."), false);
        return Outline.of(
                reference,
                new ErrandPart<>(
                        reference,
                        List.of(
                                new ErrandPart.Task(
                                        "room",
                                        new Errand(
                                                room,
                                                new Cell(0, 0),
                                                List.of(
                                                        new Cell(0, 0),
                                                        new Cell(0, 4),
                                                        new Cell(2, 1),
                                                        new Cell(2, 4),
                                                        new Cell(1, 2))),
                                        false),
                                new ErrandPart.Task("corridors", errand(Mazes.corridors(9, 11, open), 7, open), false),
                                new ErrandPart.Task(
                                        "weighted", errand(Mazes.field(7, 9, 3, false, open), 5, open), false),
                                new ErrandPart.Task(
                                        "hidden-map", errand(Mazes.corridors(11, 9, secret), 6, secret), true)),
                        List.of(
                                new Tier<>(
                                        "the Manhattan distance to the farthest target",
                                        0.4,
                                        (state, errand) -> Relaxations.farthest(state, Relaxations::manhattan)),
                                new Tier<>(
                                        "a spanning tree in Manhattan distances",
                                        0.7,
                                        (state, errand) -> Relaxations.spanningTree(state, Relaxations::manhattan)),
                                new Tier<>("a spanning tree in steps through the maze", 1, reference))));
    }

    private static Errand errand(Maze maze, int targets, RandomGenerator random) {
        List<Cell> cells =
                List.copyOf(Relaxations.flood(maze.grid(), maze.start()).keySet());
        return new Errand(
                maze.grid(),
                maze.start(),
                random.ints(1, cells.size())
                        .distinct()
                        .limit(targets)
                        .mapToObj(cells::get)
                        .toList());
    }
}
