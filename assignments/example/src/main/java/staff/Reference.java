package staff;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.textbook.Textbook;
import pancakes.PancakeSearch;
import pancakes.Pancakes;
import pancakes.Pile;

/** The reference solution. Textbook supplies the generic methods. */
public class Reference extends Textbook implements PancakeSearch {
    /** Counts the neighbours whose sizes differ by more than 1. The plate is the largest pancake. */
    @Override
    public double heuristic(Pile pile, Pancakes problem) {
        List<Integer> sizes = new ArrayList<>(pile.sizes());
        sizes.add(sizes.size() + 1);
        return (double) IntStream.range(1, sizes.size())
                .filter(at -> Math.abs(sizes.get(at) - sizes.get(at - 1)) > 1)
                .count();
    }
}
