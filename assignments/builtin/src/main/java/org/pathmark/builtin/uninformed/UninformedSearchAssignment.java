package org.pathmark.builtin.uninformed;

import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.Bidirectional;
import org.pathmark.api.BreadthFirst;
import org.pathmark.api.DepthFirst;
import org.pathmark.api.DepthLimited;
import org.pathmark.api.IterativeDeepening;
import org.pathmark.api.UniformCost;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.builtin.maze.Mazes;
import org.pathmark.maze.Cell;
import org.pathmark.maze.Maze;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Boards;

/** Six searches that use no heuristic, on mazes and on the 8-puzzle. */
public final class UninformedSearchAssignment implements Assignment {
    @Override
    public String draw(String state) {
        return Boards.draw(state);
    }

    @Override
    public Outline outline(RandomGenerator secret) {
        SplittableRandom open = new SplittableRandom(3);
        Instance<Board, SlidingPuzzle> boards =
                Instance.of("board", SlidingPuzzle.parse("1 2 3 / 4 5 6 / 7 8 0 to 1 2 3 / 4 5 6 / 7 8 0"));
        Instance<Board, SlidingPuzzle> hiddenBoards =
                boards.named("hidden-board").hide();
        Instance<Cell, Maze> maze = Instance.of("maze", Mazes.corridors(21, 31, open));
        Instance<Cell, Maze> hiddenMaze =
                Instance.of("hidden-maze", Mazes.corridors(25, 25, secret)).hide();
        return Outline.of(
                new Reference(),
                SearchPart.of(BreadthFirst.class, maze, boards.scrambled(3, 12), hiddenMaze),
                SearchPart.of(DepthFirst.class, maze, maze.named("maze-from").drawn(3), hiddenMaze),
                SearchPart.of(DepthLimited.class, boards.scrambled(3, 6), hiddenBoards.scrambled(1, 7)),
                SearchPart.of(IterativeDeepening.class, boards.scrambled(3, 7), hiddenBoards.scrambled(1, 8)),
                SearchPart.of(
                        UniformCost.class,
                        Instance.of("weighted", Mazes.field(30, 40, 9, false, open))
                                .drawn(3),
                        Instance.of("hidden-map", Mazes.field(30, 30, 5, true, secret))
                                .hide()),
                SearchPart.of(Bidirectional.class, maze, boards.scrambled(3, 18), hiddenBoards.scrambled(1, 18)));
    }
}
