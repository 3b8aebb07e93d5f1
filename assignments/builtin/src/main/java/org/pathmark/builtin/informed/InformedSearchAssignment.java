package org.pathmark.builtin.informed;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.AStar;
import org.pathmark.api.Annealing;
import org.pathmark.authoring.Arrangement;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Site;
import org.pathmark.authoring.Tier;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Boards;
import org.pathmark.textbook.Tiles;

/** A heuristic for the 8-puzzle, A*, and annealing. */
public final class InformedSearchAssignment implements Assignment {
    private static final Board GOAL = Board.parse("1 2 3 / 4 5 6 / 7 8 0");
    private static final Board HARDEST = Board.parse("8 6 7 / 2 5 4 / 3 0 1");

    @Override
    public String draw(String state) {
        return Boards.draw(state);
    }

    @Override
    public Outline outline(RandomGenerator secret) {
        SlidingPuzzle puzzle = SlidingPuzzle.of(HARDEST, GOAL);
        Instance<Board, SlidingPuzzle> boards = Instance.of("board", puzzle).guidedBy(Tiles::manhattan);
        return Outline.of(
                new Reference(),
                new HeuristicPart<>(
                        Board.class,
                        SlidingPuzzle.class,
                        List.of(Instance.of("8-puzzle", puzzle)),
                        List.of(
                                new Tier<>("misplaced tiles", 0.5, Tiles::misplaced),
                                new Tier<>("Manhattan distance", 1, Tiles::manhattan))),
                SearchPart.of(
                        AStar.class,
                        boards.named("start-is-goal").from(GOAL),
                        Instance.of("unsolvable", SlidingPuzzle.parse("2 1 / 3 0 to 1 2 / 3 0"))
                                .guidedBy(Tiles::manhattan),
                        boards.drawn(20),
                        boards.named("31-moves"),
                        boards.named("hidden-board").drawn(5).hide()),
                LocalPart.of(
                        Annealing.class,
                        Site.cooling("queens", Arrangement.queens(12), 1000, 1, 0.1),
                        Site.cooling("tour", Arrangement.randomTour(20, new SplittableRandom(20)), 1500, 30, 1),
                        Site.cooling("hidden-tour", Arrangement.randomTour(20, secret), 1500, 30, 1)
                                .hide()));
    }
}
