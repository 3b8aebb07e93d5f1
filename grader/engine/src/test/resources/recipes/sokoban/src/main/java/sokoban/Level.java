package sokoban;

import java.util.*;
import java.util.stream.IntStream;
import org.pathmark.api.*;

/** Rows end with a slash. # is a wall, $ a box, a dot a target, and @ the keeper. */
public record Level(String map, int width, List<Integer> targets) implements Problem<Position> {
    public static Level parse(String map) {
        return new Level(map, map.indexOf('/') + 1, cells(map, '.'));
    }

    private static List<Integer> cells(String map, char kind) {
        return IntStream.range(0, map.length()).filter(at -> map.charAt(at) == kind).boxed().toList();
    }

    public boolean isWall(int cell) {
        return map.charAt(cell) == '#';
    }

    public Position start() {
        return new Position(map.indexOf('@'), cells(map, '$'));
    }

    public boolean isGoal(Position position) {
        return position.boxes().equals(targets);
    }

    public List<Step<Position>> successors(Position from) {
        List<Step<Position>> steps = new ArrayList<>();
        for (int way : new int[] {-1, 1, -width, width}) {
            int to = from.keeper() + way;
            List<Integer> boxes = from.boxes();
            if (!isWall(to) && !boxes.contains(to)) {
                steps.add(new Step<>(new Position(to, boxes), 1));
            } else if (!isWall(to) && !isWall(to + way) && !boxes.contains(to + way)) {
                boxes = boxes.stream().map(box -> box == to ? to + way : box).sorted().toList();
                steps.add(new Step<>(new Position(to, boxes), 1));
            }
        }
        return steps;
    }

    @Override
    public String toString() {
        return map;
    }
}
