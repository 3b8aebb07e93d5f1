package staff;

import java.util.List;
import java.util.random.RandomGenerator;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import stacks.Pancakes;

/** A heuristic may look one flip ahead, and no further. */
public final class BudgetAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Instance<List<Integer>, Pancakes> six = Instance.of("six", Pancakes.parse("2 4 6 1 3 5"));
        Instance<List<Integer>, Pancakes> seven = Instance.of("seven", Pancakes.parse("2 4 6 1 3 5 7"));
        return Outline.of(new Reference(), HeuristicPart.of("heuristic", six, seven.hide()).withBudget(1));
    }
}
