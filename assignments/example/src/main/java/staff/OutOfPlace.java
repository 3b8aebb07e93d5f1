package staff;

import java.util.stream.IntStream;
import org.pathmark.authoring.Mistake;
import pancakes.Pancakes;
import pancakes.Pile;

/** A wrong solution. A student whose values are the same as its values is given its hint. */
@Mistake(method = "heuristic", cause = "out-of-place", hint = "One flip can put many pancakes in place at once.")
public final class OutOfPlace extends Reference {
    @Override
    public double heuristic(Pile pile, Pancakes problem) {
        return (double) IntStream.range(0, pile.sizes().size())
                .filter(at -> pile.sizes().get(at) != at + 1)
                .count();
    }
}
