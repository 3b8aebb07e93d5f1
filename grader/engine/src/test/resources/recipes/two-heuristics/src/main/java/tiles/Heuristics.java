package tiles;

/** What students write. */
public interface Heuristics {
    int hamming(String board);

    double manhattan(String board, Puzzle puzzle);
}
