package org.pathmark.family.local.build;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.within;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.Collections;
import java.util.List;
import java.util.Random;
import java.util.function.IntBinaryOperator;
import java.util.stream.IntStream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Subset;
import org.pathmark.family.local.run.CubeLandscape;
import org.pathmark.family.local.run.LandscapeState;
import org.pathmark.family.local.run.SubsetLandscape;

class BitLandscapesTest {
    private static final int BITS = 7;

    /** Each state has its successors in an order of its own. */
    private record Moves(Integer start, IntBinaryOperator move) implements Problem<Integer> {
        @Override
        public boolean isGoal(Integer state) {
            return false;
        }

        @Override
        public List<Step<Integer>> successors(Integer state) {
            List<Step<Integer>> steps = new ArrayList<>();
            IntStream.range(0, BITS).forEach(bit -> steps.add(new Step<>(move.applyAsInt(state, bit), 1)));
            Collections.shuffle(steps, new Random(state));
            return steps;
        }
    }

    @Test
    void aCubeKeepsEveryStatesNeighboursWhateverTheirOrder() {
        Moves flips = new Moves(37, (state, bit) -> state ^ (1 << bit));
        CubeLandscape cube =
                new CubeConverter<>(flips, BITS).convert(state -> state).orElseThrow();
        assertThat(cube.start(0).energy()).isEqualTo(37);
        assertThat(cube.energies()).hasSize(1 << BITS).doesNotHaveDuplicates();
        for (int corner = 0; corner < 1 << BITS; corner++) {
            LandscapeState state = new LandscapeState(new int[] {corner}, cube.energies()[corner]);
            assertThat(IntStream.range(0, BITS)
                            .map(move -> (int) cube.neighbor(state, move, 0).energy()))
                    .containsExactlyInAnyOrderElementsOf(flips.successors((int) state.energy()).stream()
                            .map(Step::state)
                            .toList());
        }
    }

    @Test
    void otherMovesAreNotTakenForFlips() {
        List<IntBinaryOperator> others = List.of(
                (state, bit) -> state | (1 << bit),
                (state, bit) -> state + (1 << bit),
                (state, bit) -> (state + (1 << bit)) % (1 << BITS),
                (state, bit) -> state == 93 && bit == 1 ? 0 : state ^ (1 << bit),
                (state, bit) -> state ^ (1 << (state == 93 && bit == 1 ? 5 : bit)));
        assertThat(others)
                .allMatch(move -> new CubeConverter<>(new Moves(0, move), BITS)
                        .convert(_ -> 1)
                        .isEmpty());
    }

    @Test
    void aSubsetsEnergyIsItsDefinitionAndDoesNotDependOnTheWayThere() {
        Random random = new Random(1);
        int size = 200;
        List<Subset.Item> items = IntStream.range(0, size)
                .mapToObj(_ -> new Subset.Item(random.nextGaussian(), random.nextInt(10)))
                .toList();
        List<Subset.Pair> pairs = IntStream.range(0, 500)
                .mapToObj(
                        at -> new Subset.Pair(at % size, (at + random.nextInt(1, size)) % size, random.nextGaussian()))
                .toList();
        SubsetLandscape landscape = SubsetConverter.of("mixed", new Subset(items, pairs, 400, 0.3));
        LandscapeState start = landscape.start(0);
        LandscapeState state = start;
        BitSet in = new BitSet();
        for (int item : random.ints(1000, 0, size).toArray()) {
            state = landscape.neighbor(state, item, 0);
            in.flip(item);
            double terms = in.stream().mapToDouble(at -> items.get(at).energy()).sum()
                    + pairs.stream()
                            .filter(pair -> in.get(pair.one()) && in.get(pair.other()))
                            .mapToDouble(Subset.Pair::energy)
                            .sum();
            int excess =
                    Math.max(0, in.stream().map(at -> items.get(at).weight()).sum() - 400);
            assertThat(state.energy()).isNotNegative().isCloseTo(start.energy() + terms + 0.3 * excess, within(0.01));
        }
        for (int item : in.stream().toArray()) {
            state = landscape.neighbor(state, item, 0);
        }
        assertThat(state.sameAs(start)).isTrue();
        assertThat(state.energy()).isEqualTo(start.energy());
    }

    @Test
    void aSubsetThatCannotBeJudgedIsRefusedByItsSite() {
        double[] many = new double[501];
        Arrays.fill(many, 1);
        assertThatThrownBy(() -> SubsetConverter.of("big", Subset.of(many)))
                .hasMessageContainingAll("\"big\"", "from 1 to 500");
        assertThatThrownBy(() -> SubsetConverter.of("odd", Subset.of(1, Double.NaN)))
                .hasMessageContaining("not finite");
        assertThatThrownBy(() ->
                        SubsetConverter.of("odd", Subset.of(1, 2).withPairs(List.of(new Subset.Pair(0, 2, 1)))))
                .hasMessageContaining("numbered from 0 to 1");
        assertThatThrownBy(() -> SubsetConverter.of("odd", Subset.knapsack(new int[] {1}, new int[] {-1}, 3)))
                .hasMessageContaining("negative weight");
    }
}
