package pancakes;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** The sizes of the pancakes, from 1 up, top first. */
public record Pile(List<Integer> sizes) {
    public static Pile parse(String text) {
        return new Pile(Stream.of(text.split(" ", -1)).map(Integer::valueOf).toList());
    }

    /** Returns the pile with its top few pancakes turned over. */
    public Pile flip(int count) {
        List<Integer> flipped = new ArrayList<>(sizes);
        Collections.reverse(flipped.subList(0, count));
        return new Pile(List.copyOf(flipped));
    }

    @Override
    public String toString() {
        return sizes.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
