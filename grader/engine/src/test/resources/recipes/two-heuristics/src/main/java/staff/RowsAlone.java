package staff;

import java.util.stream.IntStream;
import org.pathmark.authoring.Mistake;
import tiles.Puzzle;

@Mistake(method = "manhattan")
public final class RowsAlone extends Reference {
    @Override
    public double manhattan(String board, Puzzle puzzle) {
        return IntStream.range(0, 8)
                .map(home -> Math.abs(board.indexOf('1' + home) / 3 - home / 3))
                .sum();
    }
}
