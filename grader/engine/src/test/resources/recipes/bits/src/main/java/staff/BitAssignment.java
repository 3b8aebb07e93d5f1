package staff;

import java.util.*;
import java.util.random.RandomGenerator;
import java.util.stream.IntStream;
import org.pathmark.api.*;
import org.pathmark.authoring.*;

public final class BitAssignment implements Assignment {
    record Flips(Integer start) implements Problem<Integer> {
        public boolean isGoal(Integer bits) {
            return false;
        }

        public List<Step<Integer>> successors(Integer bits) {
            return IntStream.range(0, 20).mapToObj(bit -> new Step<>(bits ^ 1 << bit, 1)).toList();
        }
    }

    /** A cut gains 1 for each end of an edge that is in, and loses both gains if the other end is too. */
    static Subset maxCut(int size, int edges, RandomGenerator random) {
        double[] terms = new double[size];
        List<Subset.Pair> pairs = new ArrayList<>();
        while (pairs.size() < edges) {
            int one = random.nextInt(size);
            int other = (one + random.nextInt(1, size)) % size;
            terms[one]--;
            terms[other]--;
            pairs.add(new Subset.Pair(one, other, 2));
        }
        return Subset.of(terms).withPairs(pairs);
    }

    public Outline outline(RandomGenerator secret) {
        Random random = new Random(1);
        Ground knapsack = Subset.knapsack(random.ints(200, 1, 50).toArray(), random.ints(200, 1, 30).toArray(), 1000);
        Ground twenty = Ground.of(new Flips(0), bits -> Integer.bitCount(bits ^ bits >> 3 ^ 0xBEEF5) + bits % 7 / 4.0);
        Site[] sites = {
            Site.cooling("knapsack", knapsack, 5000, 30, 1),
            Site.cooling("twenty-bits", twenty, 1000, 2, 0.1),
            Site.cooling("cut", maxCut(200, 600, secret), 5000, 2, 0.1).hide()
        };
        return Outline.of(
                new Reference(),
                LocalPart.of(HillClimbing.class, sites),
                LocalPart.of(SidewaysClimbing.class, sites),
                LocalPart.of(RandomRestart.class, sites),
                LocalPart.of(Annealing.class, sites));
    }
}
