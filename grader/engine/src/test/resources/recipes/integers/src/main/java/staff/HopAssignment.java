package staff;

import java.math.BigInteger;
import java.util.*;
import java.util.random.RandomGenerator;
import org.pathmark.api.*;
import org.pathmark.authoring.*;

public final class HopAssignment implements Assignment {
    record Hops(BigInteger start, int goal) implements Problem<BigInteger> {
        public boolean isGoal(BigInteger number) {
            return number.equals(BigInteger.valueOf(goal));
        }

        public List<Step<BigInteger>> successors(BigInteger number) {
            return List.of(
                    new Step<>(number.multiply(number), 10),
                    new Step<>(number.shiftLeft(1), 5),
                    new Step<>(number.shiftRight(1), 5),
                    new Step<>(number.subtract(BigInteger.ONE), 1),
                    new Step<>(number.add(BigInteger.ONE), 1));
        }
    }

    public Outline outline(RandomGenerator secret) {
        Instance<BigInteger, Hops> near = Instance.of("near", new Hops(BigInteger.valueOf(17), 111));
        Instance<BigInteger, Hops> far = near.named("far").from(BigInteger.valueOf(7_168));
        return Outline.of(
                new Reference(),
                SearchPart.of(BreadthFirst.class, near, far),
                SearchPart.of(UniformCost.class, near, far.hide()),
                SearchPart.of(IterativeDeepening.class, near));
    }
}
