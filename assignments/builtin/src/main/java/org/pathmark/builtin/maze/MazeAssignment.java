package org.pathmark.builtin.maze;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.AStar;
import org.pathmark.api.Greedy;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Tier;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;

/** A heuristic for grids, greedy best-first search, and A*. */
public final class MazeAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Reference reference = new Reference();
        SplittableRandom open = new SplittableRandom(4);
        Instance<Cell, Maze> corridors =
                Instance.of("corridors", Mazes.corridors(31, 51, open)).guidedBy(reference);
        Instance<Cell, Maze> eightWay =
                Instance.of("8-way", Mazes.field(128, 192, 1, true, open)).guidedBy(reference);
        Instance<Cell, Maze> marsh =
                Instance.of("weighted", Mazes.field(64, 40, 9, false, open)).guidedBy(reference);
        Instance<Cell, Maze> hidden = Instance.of("hidden-map", Mazes.field(48, 80, 5, true, secret))
                .guidedBy(reference)
                .hide();
        return Outline.of(
                reference,
                new HeuristicPart<>(
                        Cell.class,
                        Maze.class,
                        List.of(
                                corridors,
                                eightWay,
                                marsh,
                                Instance.of("512x512", Mazes.field(512, 512, 1, false, open)),
                                hidden),
                        List.of(
                                new Tier<>("h = 0", 0, (cell, maze) -> 0),
                                new Tier<>(
                                        "Euclidean distance",
                                        0.5,
                                        (cell, maze) -> StrictMath.hypot(
                                                cell.row() - maze.goal().row(),
                                                cell.column() - maze.goal().column())),
                                new Tier<>("Manhattan distance", 1, reference, maze -> !maze.allowsDiagonals()),
                                new Tier<>("octile distance", 1, reference, Maze::allowsDiagonals))),
                SearchPart.of(Greedy.class, corridors, eightWay, marsh.drawn(3), hidden.drawn(2)),
                SearchPart.of(AStar.class, corridors, eightWay, marsh.drawn(3), hidden.drawn(2)));
    }
}
