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
import org.pathmark.builtin.textbook.Tiles;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;

/** A heuristic for the 8-puzzle, A*, and annealing. */
public final class InformedSearchAssignment implements Assignment {
    private static final Board GOAL = Board.parse("1 2 3 / 4 5 6 / 7 8 0");
    private static final Board HARDEST = Board.parse("8 6 7 / 2 5 4 / 3 0 1");

    @Override
    public Outline outline(RandomGenerator secret) {
        SlidingPuzzle puzzle = SlidingPuzzle.of(HARDEST, GOAL);
        return Outline.of(
                new Reference(),
                new HeuristicPart<>(
                        35,
                        Board.class,
                        SlidingPuzzle.class,
                        List.of(Instance.of("8-puzzle", puzzle)),
                        List.of(
                                new Tier<>("misplaced tiles", 0.5, Tiles::misplaced),
                                new Tier<>("Manhattan distance", 1, Tiles::manhattan))),
                new SearchPart<Board, SlidingPuzzle>(
                        40,
                        AStar.class,
                        Tiles::manhattan,
                        List.of(
                                Instance.of("start-is-goal", puzzle).from(GOAL),
                                Instance.of("unsolvable", SlidingPuzzle.parse("2 1 / 3 0 to 1 2 / 3 0")),
                                Instance.of("board", puzzle).drawn(20),
                                Instance.of("31-moves", puzzle),
                                Instance.of("hidden-board", puzzle).drawn(5).hide())),
                new LocalPart(
                        25,
                        Annealing.class,
                        List.of(
                                Site.cooling("queens", Arrangement.queens(12), 1000, 1, 0.1),
                                Site.cooling("tour", Arrangement.randomTour(20, new SplittableRandom(20)), 1500, 30, 1),
                                Site.cooling("hidden-tour", Arrangement.randomTour(20, secret), 1500, 30, 1)
                                        .hide())));
    }
}
