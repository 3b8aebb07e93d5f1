package stacks;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.api.SuccessorCalls;

/** Sorting a pile by flips. A pile is the sizes of its pancakes, from 1 up, top first. */
public record Pancakes(List<Integer> start) implements Problem<List<Integer>> {
    public static Pancakes parse(String text) {
        return new Pancakes(Stream.of(text.split(" ")).map(Integer::valueOf).toList());
    }

    @Override
    public boolean isGoal(List<Integer> pile) {
        return pile.equals(pile.stream().sorted().toList());
    }

    @Override
    public List<Step<List<Integer>>> successors(List<Integer> pile) {
        SuccessorCalls.count();
        List<Step<List<Integer>>> steps = new ArrayList<>();
        for (int count = 2; count <= pile.size(); count++) {
            List<Integer> flipped = new ArrayList<>(pile);
            Collections.reverse(flipped.subList(0, count));
            steps.add(new Step<>(List.copyOf(flipped), 1));
        }
        return steps;
    }

    @Override
    public String toString() {
        return start.stream().map(String::valueOf).collect(Collectors.joining(" "));
    }
}
