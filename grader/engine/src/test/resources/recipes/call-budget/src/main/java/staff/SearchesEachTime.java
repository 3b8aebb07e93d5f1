package staff;

import java.util.HashSet;
import java.util.List;
import java.util.Set;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import stacks.Estimating;
import stacks.Pancakes;

@Mistake(method = "heuristic", cause = "searches-to-estimate")
public final class SearchesEachTime implements Estimating {
    @Override
    public double heuristic(List<Integer> pile, Pancakes problem) {
        Set<List<Integer>> seen = new HashSet<>(Set.of(pile));
        int flips = 0;
        for (List<List<Integer>> layer = List.of(pile); layer.stream().noneMatch(problem::isGoal); flips++) {
            layer = layer.stream()
                    .flatMap(each -> problem.successors(each).stream())
                    .map(Step::state)
                    .filter(seen::add)
                    .toList();
        }
        return flips;
    }
}
