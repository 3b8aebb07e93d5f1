package org.pathmark.formats;

import java.util.ArrayList;
import java.util.Iterator;
import java.util.List;
import org.pathmark.puzzle.Board;

/** Sliding-puzzle boards: a size followed by that many rows, or one board to a line. The blank is 0 or x. */
public final class SlidingFiles {
    private static final int LARGEST = 7;

    private SlidingFiles() {}

    /** Reads every board of a file. {@link Board#canReach} tells which are solvable for a goal. */
    public static List<Board> read(TextFile file) throws BadFileException {
        List<Board> boards = new ArrayList<>();
        for (Iterator<Line> lines = file.lines().stream()
                        .filter(line -> !line.text().strip().startsWith("#"))
                        .iterator();
                lines.hasNext(); ) {
            Line first = lines.next();
            List<String> words = words(first);
            if (words.size() != 1 || words.get(0).length() > 2) {
                // A 3×3 board is often written with nothing between its tiles.
                boards.add(board(first, words.size() == 1 ? List.of(words.get(0).split("", 0)) : words));
                continue;
            }
            int size = first.whole(words.get(0), "the size", 2, LARGEST);
            List<String> tiles = new ArrayList<>();
            Line last = first;
            while (tiles.size() < size * size && lines.hasNext()) {
                last = lines.next();
                tiles.addAll(words(last));
            }
            if (tiles.size() != size * size) {
                throw last.fault(
                        "a board of size " + size + " has " + size * size + " tiles, but this one has " + tiles.size());
            }
            boards.add(board(last, tiles));
        }
        if (boards.isEmpty()) {
            throw file.fault("there is no board");
        }
        return boards;
    }

    private static List<String> words(Line line) {
        return new Line(line.file(), line.number(), line.text().replaceAll("[,;/\\[\\]]", " ")).words();
    }

    private static Board board(Line line, List<String> words) throws BadFileException {
        int[] tiles = new int[words.size()];
        for (int at = 0; at < tiles.length; at++) {
            tiles[at] =
                    words.get(at).matches("[xX_]") ? 0 : line.whole(words.get(at), "a tile", 0, LARGEST * LARGEST - 1);
        }
        try {
            return Board.of(tiles);
        } catch (IllegalArgumentException e) {
            throw line.fault(String.valueOf(e.getMessage()));
        }
    }
}
