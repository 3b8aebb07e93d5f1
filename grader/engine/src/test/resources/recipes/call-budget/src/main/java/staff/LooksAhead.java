package staff;

import java.util.List;
import stacks.Pancakes;

/** Spends its one call on the best flip. */
public final class LooksAhead extends Reference {
    @Override
    public double heuristic(List<Integer> pile, Pancakes problem) {
        return problem.isGoal(pile)
                ? 0
                : problem.successors(pile).stream()
                        .mapToDouble(step -> step.cost() + super.heuristic(step.state(), problem))
                        .min()
                        .orElseThrow();
    }
}
