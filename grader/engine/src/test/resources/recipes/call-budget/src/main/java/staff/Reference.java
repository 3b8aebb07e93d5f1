package staff;

import java.util.List;
import stacks.Estimating;
import stacks.Pancakes;

/** Counts the neighbours whose sizes differ by more than 1. The plate is the largest pancake. */
public class Reference implements Estimating {
    @Override
    public double heuristic(List<Integer> pile, Pancakes problem) {
        int gaps = 0;
        for (int at = 0; at < pile.size(); at++) {
            int below = at + 1 < pile.size() ? pile.get(at + 1) : pile.size() + 1;
            gaps += Math.abs(pile.get(at) - below) > 1 ? 1 : 0;
        }
        return gaps;
    }
}
