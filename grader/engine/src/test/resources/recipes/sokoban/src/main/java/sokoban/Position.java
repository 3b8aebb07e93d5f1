package sokoban;

import java.util.List;
import java.util.stream.*;

/** Cells are places in the level's text. The boxes are in rising order. */
public record Position(int keeper, List<Integer> boxes) {
    public static Position parse(String text) {
        List<Integer> cells = Stream.of(text.split(" ")).map(Integer::valueOf).toList();
        return new Position(cells.getFirst(), cells.subList(1, cells.size()));
    }

    @Override
    public String toString() {
        return keeper + " " + boxes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
