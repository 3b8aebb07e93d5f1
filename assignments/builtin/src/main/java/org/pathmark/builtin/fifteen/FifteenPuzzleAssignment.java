package org.pathmark.builtin.fifteen;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.random.RandomGenerator;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathmark.api.IdaStar;
import org.pathmark.api.WeightedAStar;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Tier;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.textbook.Boards;
import org.pathmark.textbook.Tiles;

/** A heuristic for the 15-puzzle with either goal, IDA*, and weighted A*. */
public final class FifteenPuzzleAssignment implements Assignment {
    private static final int SIZE = 4;
    private static final Board BLANK_LAST =
            Board.of(IntStream.rangeClosed(1, 16).map(tile -> tile % 16).toArray());
    private static final Board BLANK_FIRST = Board.of(IntStream.range(0, 16).toArray());

    @Override
    public String draw(String state) {
        return Boards.draw(state);
    }

    @Override
    public Outline outline(RandomGenerator secret) {
        Instance<Board, SlidingPuzzle> last = Instance.of("blank-last", SlidingPuzzle.of(BLANK_LAST, BLANK_LAST))
                .guidedBy(Tiles::manhattan);
        Instance<Board, SlidingPuzzle> first = Instance.of("blank-first", SlidingPuzzle.of(BLANK_FIRST, BLANK_FIRST))
                .guidedBy(Tiles::manhattan);
        Instance<Board, SlidingPuzzle> hidden = last.named("hidden-boards").hide();
        return Outline.of(
                new Reference(),
                new HeuristicPart<>(
                        Board.class,
                        SlidingPuzzle.class,
                        List.of(
                                last.sampling(200_000, reversedLines(BLANK_LAST)),
                                first.sampling(30_000, reversedLines(BLANK_FIRST)),
                                hidden.sampling(2000, reversedLines(BLANK_LAST))),
                        List.of(
                                new Tier<>("misplaced tiles", 0.5, Tiles::misplaced),
                                new Tier<>("Manhattan distance", 1, Tiles::manhattan),
                                new Tier<>("linear conflict", 1, Tiles::linearConflict))),
                SearchPart.of(IdaStar.class, last.scrambled(3, 24), first.scrambled(3, 24), hidden.scrambled(2, 24)),
                SearchPart.of(
                        WeightedAStar.class, last.scrambled(2, 16), first.scrambled(2, 16), hidden.scrambled(1, 16)));
    }

    /** Returns solvable boards with three or four tiles of one line in reverse, where conflicts are easy to miscount. */
    private static List<Board> reversedLines(Board goal) {
        List<Board> boards = new ArrayList<>();
        for (int line = 0; line < SIZE; line++) {
            for (int length = 3; length <= SIZE; length++) {
                boards.add(reversed(goal, line * SIZE, 1, length));
                boards.add(reversed(goal, line, SIZE, length));
            }
        }
        return boards;
    }

    private static Board reversed(Board goal, int firstCell, int stride, int length) {
        List<Integer> tiles = IntStream.range(0, SIZE * SIZE)
                .mapToObj(cell -> goal.tile(cell / SIZE, cell % SIZE))
                .collect(Collectors.toCollection(ArrayList::new));
        for (int at = 0; at < length / 2; at++) {
            Collections.swap(tiles, firstCell + at * stride, firstCell + (length - 1 - at) * stride);
        }
        if (!board(tiles).canReach(goal)) {
            // One more swap, of two tiles in another line, mends the parity.
            int other = stride == 1 ? (firstCell + 2 * SIZE) % (SIZE * SIZE) + 1 : (firstCell + 2) % SIZE + SIZE;
            Collections.swap(tiles, other, other + stride);
        }
        return board(tiles);
    }

    private static Board board(List<Integer> tiles) {
        return Board.of(tiles.stream().mapToInt(tile -> tile).toArray());
    }
}
