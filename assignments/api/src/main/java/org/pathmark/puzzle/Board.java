package org.pathmark.puzzle;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pathmark.api.SuccessorCalls;

/** An immutable, square sliding-puzzle board. Tile 0 is the blank, and rows and columns count from 0. */
public final class Board {
    private static final int LARGEST_SIZE = 7;
    private static final int COLUMN_BITS = 3;

    private final int size;

    /** Row by row; a permutation of 0 to size² − 1. */
    private final byte[] tiles;

    /** For each tile, its row and its column, once either has been asked for. Heuristics ask very often. */
    private volatile byte @Nullable [] places;

    private Board(int size, byte[] tiles) {
        this.size = size;
        this.tiles = tiles;
    }

    /** Makes a board from its tiles, row by row. */
    public static Board of(int... tiles) {
        return of(tiles, tiles.length);
    }

    private static Board of(int[] tiles, int count) {
        int size = (int) Math.sqrt(count);
        if (size < 2 || size > LARGEST_SIZE || size * size != count) {
            throw new IllegalArgumentException(
                    count + " tiles do not make a square board of size 2 to " + LARGEST_SIZE);
        }
        byte[] packed = new byte[count];
        long seen = 0;
        for (int cell = 0; cell < count; cell++) {
            int tile = tiles[cell];
            if (tile < 0 || tile >= count) {
                throw new IllegalArgumentException("tile " + tile + " is not between 0 and " + (count - 1));
            }
            if ((seen & 1L << tile) != 0) {
                throw new IllegalArgumentException("tile " + tile + " stands twice");
            }
            seen |= 1L << tile;
            packed[cell] = (byte) tile;
        }
        return new Board(size, packed);
    }

    /** Reads a board as {@link #toString} writes it, such as {@code "1 2 3 / 4 5 6 / 7 8 0"}. */
    public static Board parse(String text) {
        int[] tiles = new int[text.length() / 2 + 1];
        int count = 0;
        boolean inNumber = false;
        for (int at = 0, length = text.length(); at < length; at++) {
            char letter = text.charAt(at);
            if (letter >= '0' && letter <= '9') {
                count += inNumber ? 0 : 1;
                tiles[count - 1] = tiles[count - 1] * 10 + letter - '0';
                inNumber = true;
            } else if (letter == ' ' || letter == '/' || Character.isWhitespace(letter)) {
                inNumber = false;
            } else {
                throw new IllegalArgumentException("'" + letter + "' is not a tile");
            }
        }
        return of(tiles, count);
    }

    /** Returns the number of rows, which is also the number of columns. */
    public int size() {
        return size;
    }

    /** Returns the tile in a cell. */
    public int tile(int row, int column) {
        if ((row | column) < 0 || row >= size || column >= size) {
            throw off(row, column);
        }
        return tiles[row * size + column];
    }

    private IndexOutOfBoundsException off(int row, int column) {
        return new IndexOutOfBoundsException("row " + row + ", column " + column + " is off a board of size " + size);
    }

    /** Returns the row that a tile stands in. */
    public int rowOf(int tile) {
        return place(tile) >> COLUMN_BITS;
    }

    /** Returns the column that a tile stands in. */
    public int columnOf(int tile) {
        return place(tile) & ((1 << COLUMN_BITS) - 1);
    }

    private int place(int tile) {
        byte[] known = places;
        return known != null && tile >= 0 && tile < known.length ? known[tile] : locate(tile);
    }

    private int locate(int tile) {
        int cell = cellOf(tile);
        byte[] found = new byte[tiles.length];
        for (int row = 0, at = 0; row < size; row++) {
            for (int column = 0; column < size; column++) {
                found[tiles[at++]] = (byte) (row << COLUMN_BITS | column);
            }
        }
        places = found;
        return found[tiles[cell]];
    }

    /** Returns the boards that one slide leads to, in a fresh list. */
    public List<Board> neighbors() {
        SuccessorCalls.count();
        int blank = cellOf(0);
        List<Board> boards = new ArrayList<>(4);
        if (blank >= size) {
            boards.add(slide(blank - size, blank));
        }
        if (blank + size < tiles.length) {
            boards.add(slide(blank + size, blank));
        }
        if (blank % size > 0) {
            boards.add(slide(blank - 1, blank));
        }
        if (blank % size < size - 1) {
            boards.add(slide(blank + 1, blank));
        }
        return boards;
    }

    /** Tells whether slides lead from this board to another. Half of all boards of a size can reach each other. */
    public boolean canReach(Board other) {
        return size == other.size && parity() == other.parity();
    }

    /** A slide is one swap, and moves the blank one cell, so the sum of the two keeps its parity. */
    private int parity() {
        int sum = rowOf(0) + columnOf(0);
        for (int later = 0; later < tiles.length; later++) {
            for (int earlier = 0; earlier < later; earlier++) {
                sum += tiles[earlier] > tiles[later] ? 1 : 0;
            }
        }
        return sum % 2;
    }

    private Board slide(int from, int blank) {
        byte[] moved = tiles.clone();
        moved[blank] = moved[from];
        moved[from] = 0;
        return new Board(size, moved);
    }

    private int cellOf(int tile) {
        for (int cell = 0; cell < tiles.length; cell++) {
            if (tiles[cell] == tile) {
                return cell;
            }
        }
        throw new IllegalArgumentException("there is no tile " + tile + " on a board of size " + size);
    }

    @Override
    public boolean equals(Object other) {
        return other instanceof Board board && Arrays.equals(tiles, board.tiles);
    }

    @Override
    public int hashCode() {
        return Arrays.hashCode(tiles);
    }

    @Override
    public String toString() {
        StringBuilder text = new StringBuilder().append(tiles[0]);
        for (int cell = 1; cell < tiles.length; cell++) {
            text.append(cell % size == 0 ? " / " : " ").append(tiles[cell]);
        }
        return text.toString();
    }
}
