package pancakes;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;

/** The problem of sorting a pile. Each flip costs 1. */
public record Pancakes(Pile start) implements Problem<Pile> {
    public static Pancakes parse(String text) {
        return new Pancakes(Pile.parse(text));
    }

    @Override
    public boolean isGoal(Pile pile) {
        return pile.sizes().equals(pile.sizes().stream().sorted().toList());
    }

    @Override
    public List<Step<Pile>> successors(Pile pile) {
        return IntStream.rangeClosed(2, pile.sizes().size())
                .mapToObj(count -> new Step<>(pile.flip(count), 1))
                .collect(Collectors.toCollection(ArrayList::new));
    }

    @Override
    public String toString() {
        return start.toString();
    }
}
