package org.pathmark.family;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.AStar;
import org.pathmark.api.Bidirectional;
import org.pathmark.api.BreadthFirst;
import org.pathmark.api.DepthFirst;
import org.pathmark.api.DepthLimited;
import org.pathmark.api.Greedy;
import org.pathmark.api.IterativeDeepening;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.api.UniformCost;
import org.pathmark.api.UninformedSearch;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.SearchPart;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Marking;
import org.pathmark.build.Spaces;
import org.pathmark.builtin.uninformed.Reference;
import org.pathmark.builtin.uninformed.right.Recursive;
import org.pathmark.builtin.uninformed.right.Thrifty;
import org.pathmark.builtin.uninformed.wrong.BreadthByCost;
import org.pathmark.builtin.uninformed.wrong.BreadthWithStack;
import org.pathmark.builtin.uninformed.wrong.UniformByDepth;
import org.pathmark.family.search.SearchFamily;
import org.pathmark.grading.Selection;
import org.pathmark.key.Key;
import org.pathmark.key.Seeds;
import org.pathmark.report.CaseResult;
import org.pathmark.textbook.Textbook;

/** Searches on problems that have no end. */
class LargeSpacesTest {
    /** Every number that ends in 111 is a goal. Squaring and doubling cannot be undone. */
    private record Hops(Long start) implements Problem<Long> {
        @Override
        public boolean isGoal(Long number) {
            return number % 1000 == 111;
        }

        @Override
        public List<Step<Long>> successors(Long number) {
            return new ArrayList<>(List.of(
                    new Step<>(number * number, 10),
                    new Step<>(2 * number, 5),
                    new Step<>(number - 1, 1),
                    new Step<>(number + 1, 1)));
        }
    }

    /** One-way steps of +1 and ×2, so that the goal has predecessors which the start never reaches. */
    private record Doubling(Long start, Long goal) implements Reversible<Long> {
        @Override
        public boolean isGoal(Long number) {
            return number.equals(goal);
        }

        @Override
        public List<Step<Long>> successors(Long number) {
            return new ArrayList<>(List.of(new Step<>(number + 1, 1), new Step<>(2 * number, 1)));
        }

        @Override
        public List<Step<Long>> predecessors(Long number) {
            List<Step<Long>> steps = new ArrayList<>(List.of(new Step<>(number - 1, 1)));
            if (number % 2 == 0) {
                steps.add(new Step<>(number / 2, 1));
            }
            return steps;
        }
    }

    private record Words(String start) implements Problem<String> {
        @Override
        public boolean isGoal(String word) {
            return word.length() > 100;
        }

        @Override
        public List<Step<String>> successors(String word) {
            return List.of(new Step<>(word + "a word at a time, ", 1));
        }
    }

    private static final class Reopening extends Textbook implements AStar {}

    private static final Instance<Long, Hops> HOPS = Instance.of("hops", new Hops(17L));
    private static final Spaces SPACES = new Spaces();

    /** Makes a key of the instances' cases alone. */
    private static Key key(Marking marking, SearchPart... parts) {
        BuildContext context = new BuildContext(new Reference(), List.of(), SPACES, new Seeds(0), marking);
        return new Key(Stream.of(parts)
                .flatMap(part -> new SearchFamily().build(part, context).stream())
                .filter(check -> !check.cases().getFirst().id().contains("/trap/"))
                .toList());
    }

    private static Key key(SearchPart... parts) {
        return key(Marking.LATEST, parts);
    }

    private static List<CaseResult> grade(Key key, Object solution) {
        return InProcessGrading.grade(key, solution, Selection.all()).cases();
    }

    @Test
    void rightSearchesOfEveryStyleStayInTheirRegions() {
        Key key = key(
                SearchPart.of(BreadthFirst.class, HOPS, HOPS.named("far").scrambled(2, 3)),
                SearchPart.of(UniformCost.class, HOPS),
                SearchPart.of(IterativeDeepening.class, HOPS),
                SearchPart.of(DepthLimited.class, HOPS),
                SearchPart.of(Bidirectional.class, Instance.of("doubling", new Doubling(5L, 347L))));
        for (UninformedSearch right : List.of(new Reference(), new Recursive(), new Thrifty())) {
            assertThat(grade(key, right)).hasSize(7).allSatisfy(result -> {
                assertThat(result.message()).contains("too large to list");
                assertThat(result.passed()).isTrue();
            });
        }
    }

    @Test
    void wrongSearchesGetAWitness() {
        Key key = key(SearchPart.of(BreadthFirst.class, HOPS), SearchPart.of(UniformCost.class, HOPS));
        for (Object wrong : List.of(new BreadthWithStack(), new BreadthByCost(), new UniformByDepth())) {
            assertThat(grade(key, wrong))
                    .filteredOn(result -> !result.passed())
                    .singleElement()
                    .extracting(result -> result.message() + result.details())
                    .asString()
                    .containsPattern("Expansion \\d+ was");
        }
    }

    @Test
    void aRegionCoversReopening() {
        Instance<Long, Hops> patchy =
                HOPS.guidedBy((number, hops) -> number % 2 == 0 && number > 0 && number < 50 ? 3 : 0);
        Key key = key(SearchPart.of(AStar.class, patchy).withReopening());
        assertThat(grade(key, new Reopening())).singleElement().matches(CaseResult::passed);
        assertThatThrownBy(() -> key(SearchPart.of(AStar.class, patchy))).hasMessageContaining("is unsound");
    }

    @Test
    void statesThatGrowAreNotListedUntilTheHeapIsFull() {
        Key key = key(SearchPart.of(BreadthFirst.class, Instance.of("words", new Words(""))));
        assertThat(grade(key, new Reference()).getFirst().message()).startsWith("A path that takes 6 steps");
    }

    @Test
    void whatNoRegionCoversIsRefusedWithItsMend() {
        assertThatThrownBy(() -> key(SearchPart.of(DepthFirst.class, HOPS)))
                .hasMessageContainingAll("\"hops\"", "Give depthFirst a smaller problem");
        assertThatThrownBy(() -> key(SearchPart.of(Greedy.class, HOPS))).hasMessageContaining("Give greedy");
        assertThatThrownBy(() -> key(SearchPart.of(Bidirectional.class, HOPS)))
                .hasMessageContaining("Hops must implement Reversible");
        assertThatThrownBy(() -> key(SearchPart.of(BreadthFirst.class, HOPS.drawn(2))))
                .hasMessageContaining("scrambled(count, steps)");
        assertThatThrownBy(() -> key(SearchPart.of(
                        BreadthFirst.class,
                        Instance.of("past", new Doubling(5L, 347L)).from(348L))))
                .hasMessageContainingAll("\"past\" is too hard for breadthFirst", "Start nearer");
        assertThatThrownBy(() -> key(Marking.FIRST, SearchPart.of(BreadthFirst.class, HOPS)))
                .hasMessageContaining("too many to list");
    }
}
