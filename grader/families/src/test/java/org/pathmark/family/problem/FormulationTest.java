package org.pathmark.family.problem;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Random;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.authoring.Outline;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.KeyBuilder;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.Mangler;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;

class FormulationTest {
    public interface Posed {
        Problem<?> problem(int size);
    }

    private record Given<S>(S start, Predicate<S> goal, Function<S, Stream<Step<S>>> moves) implements Problem<S> {
        @Override
        public boolean isGoal(S state) {
            return goal.test(state);
        }

        @Override
        public List<Step<S>> successors(S state) {
            return moves.apply(state).toList();
        }
    }

    /** A random graph in which state 0 leads to the one goal, which is the last state. */
    private record Table(List<List<Step<Integer>>> steps) {
        static Table random(Random random) {
            int size = random.nextInt(3, 9);
            List<List<Step<Integer>>> steps = new ArrayList<>();
            for (int state = 0; state < size; state++) {
                steps.add(new ArrayList<>(random.ints(random.nextInt(4), 0, size)
                        .mapToObj(to -> new Step<>(to, random.nextInt(1, 3) / 10.0))
                        .toList()));
            }
            steps.get(0).add(new Step<>(1, 0.1));
            steps.get(1).add(new Step<>(size - 1, 0.1));
            return new Table(steps);
        }

        boolean isGoal(int state) {
            return state == steps.size() - 1;
        }

        Problem<Integer> problem() {
            return new Given<>(0, this::isGoal, state -> steps.get(state).stream());
        }

        boolean isDead(int state, Set<Integer> seen) {
            return !isGoal(state)
                    && (!seen.add(state) || steps.get(state).stream().allMatch(step -> isDead(step.state(), seen)));
        }
    }

    private static final Key COUNTING = key(size -> counting(0, size, Function.identity(), Function.identity()));

    private static Key key(Posed reference) {
        return key(reference, FormulationPart.of(Posed.class, "problem").on("only", 5));
    }

    private static Key key(Posed reference, FormulationPart part) {
        return KeyBuilder.build(_ -> Outline.of(reference, part), List.of(), 0);
    }

    private static Report grade(Key key, Posed solution) {
        return InProcessGrading.grade(key, solution, Selection.all());
    }

    /** Counts up by 1 or 2 until it is at the goal, in states that are made from numbers and read back. */
    private static <S> Problem<S> counting(int from, int goal, Function<Integer, S> make, Function<S, Integer> read) {
        return new Given<>(
                make.apply(from),
                state -> read.apply(state) == goal,
                state -> Stream.of(1, 2)
                        .map(more -> read.apply(state) + more)
                        .filter(next -> next <= goal)
                        .map(next -> new Step<>(make.apply(next), 1)));
    }

    @Property(seed = "1", tries = 300)
    void whateverTheRulesAllowPasses(@ForAll long seed) {
        record Own(int state, int needless) {}
        Random random = new Random(seed);
        Table table = Table.random(random);
        Posed disguised = _ -> new Given<Own>(new Own(0, 0), own -> table.isGoal(own.state()), own -> {
            Random same = new Random(own.hashCode() * 7919L + seed);
            if (own.state() < 0) {
                return Stream.of(new Step<>(new Own(-1, same.nextInt(3)), 1));
            }
            List<Step<Own>> steps = new ArrayList<>();
            for (Step<Integer> step : table.steps().get(own.state())) {
                int copies = same.nextInt(table.isDead(step.state(), new HashSet<>()) ? 0 : 1, 3);
                same.ints(copies, 0, 3)
                        .forEach(needless ->
                                steps.add(new Step<>(new Own(step.state(), needless), (float) step.cost())));
            }
            steps.add(new Step<>(new Own(own.state(), same.nextInt(3)), 0));
            steps.add(new Step<>(new Own(-1, 0), 9));
            Collections.shuffle(steps, random);
            return steps.stream();
        });
        assertThat(grade(key(_ -> table.problem()), disguised).failures()).isEmpty();
    }

    @Property(seed = "2", tries = 500)
    void theVerdictIsThatOfTheDefinitionAndAFailureHasAWitness(@ForAll long seed) {
        Table model = Table.random(new Random(seed));
        Table own = Table.random(new Random(seed));
        Random random = new Random(~seed);
        List<Step<Integer>> changed = own.steps().get(random.nextInt(own.steps().size()));
        if (!changed.isEmpty() && random.nextBoolean()) {
            changed.remove(random.nextInt(changed.size()));
        }
        if (random.nextBoolean()) {
            changed.add(new Step<>(random.nextInt(own.steps().size()), 0.2));
        }
        Report report = grade(key(_ -> model.problem()), _ -> own.problem());
        assertThat(report.failures().isEmpty()).isEqualTo(agree(own, model));
        report.failures().stream().limit(1).forEach(first -> {
            assertThat(first.diagnosis()).as(first.message()).isNotNull();
            assertThat(first.pictures()).hasSize(1);
        });
    }

    /** Strikes out pairs of states until each move of one in a pair is answered by the other, or needs no answer. */
    private static boolean agree(Table own, Table model) {
        int size = own.steps().size();
        Set<List<Integer>> pairs = new HashSet<>();
        IntStream.range(0, size * size).forEach(at -> pairs.add(List.of(at / size, at % size)));
        Predicate<List<Integer>> disagrees = pair -> {
            if (own.isGoal(pair.get(0)) || model.isGoal(pair.get(1))) {
                return !pair.get(0).equals(pair.get(1));
            }
            return !answers(own, pair.get(0), model, pair.get(1), pairs::contains)
                    || !answers(model, pair.get(1), own, pair.get(0), other -> pairs.contains(other.reversed()));
        };
        while (pairs.removeIf(disagrees)) {}
        return pairs.contains(List.of(0, 0));
    }

    private static boolean answers(Table one, int at, Table other, int otherAt, Predicate<List<Integer>> paired) {
        return one.steps().get(at).stream()
                .allMatch(step -> one.isDead(step.state(), new HashSet<>())
                        || paired.test(List.of(step.state(), otherAt))
                        || other.steps().get(otherAt).stream()
                                .anyMatch(answer -> answer.cost() == step.cost()
                                        && paired.test(List.of(step.state(), answer.state()))));
    }

    @Test
    void statesThatMirrorEachOtherMayBeOne() {
        Posed twoHeaps = size -> new Given<List<Integer>>(
                List.of(size, 0),
                heaps -> heaps.equals(List.of(0, 0)),
                heaps -> Stream.of(
                                heaps.reversed(),
                                List.of(heaps.get(0) - 1, heaps.get(1)),
                                List.of(heaps.get(0), heaps.get(1) - 1))
                        .filter(next -> !next.contains(-1))
                        .map(next -> new Step<>(next, 1)));
        Posed oneHeap = size -> new Given<Integer>(size, left -> left == 0, left -> Stream.of(new Step<>(left - 1, 1)));
        assertThat(grade(key(twoHeaps), oneHeap).failures()).isEmpty();
        assertThat(grade(key(oneHeap), twoHeaps).failures()).isEmpty();
    }

    @Test
    void theNamesOfFieldsTellWhichMoveIsMissing() {
        record Place(int across, int down) {}
        record Own(int d, int a) {}
        Posed everyWay = size -> new Given<Place>(
                new Place(0, 0),
                at -> at.down() == size,
                at -> Stream.of(new Place(1 - at.across(), at.down()), new Place(at.across(), at.down() + 1))
                        .map(next -> new Step<>(next, 1)));
        Posed neverDown = size -> new Given<Own>(
                new Own(0, 0), at -> at.d() == size, at -> Stream.of(new Step<>(new Own(at.d(), 1 - at.a()), 1)));
        assertThat(grade(key(everyWay), neverDown).failures().getFirst().message())
                .isEqualTo(
                        "In problem(5), at the start you are at Own[d=0, a=0], and we are at Place[across=0, down=0]."
                                + " We have a move to Place[across=0, down=1], and you have none to match it.");
    }

    private static void isTold(Posed solution, String cause, String words) {
        Report report = grade(COUNTING, solution);
        assertThat(report.score()).isZero();
        assertThat(report.failures()).extracting("diagnosis.id").containsOnly(cause);
        assertThat(report.failures().getFirst().message()).contains(words);
    }

    @Test
    @SuppressWarnings({"ArrayRecordComponent", "EqualsHashCode"}) // These are the mistakes.
    void statesThatAreNotValuesAreNamedAsSuch() {
        record Boxed(int[] count) {}
        isTold(
                size -> counting(0, size, count -> new Boxed(new int[] {count}), boxed -> boxed.count()[0]),
                "no-equals",
                "from Boxed[count=[0]] gave two states Boxed[count=[1]]");
        class Unhashed {
            final int count;

            Unhashed(int count) {
                this.count = count;
            }

            @Override
            public boolean equals(Object other) {
                return other instanceof Unhashed same && same.count == count;
            }
        }
        isTold(size -> counting(0, size, Unhashed::new, state -> state.count), "no-hash-code", "Unhashed[count=1]");
        record Parity(int count) {
            @Override
            public boolean equals(Object other) {
                return other instanceof Parity same && same.count % 2 == count % 2;
            }

            @Override
            public int hashCode() {
                return count % 2;
            }
        }
        isTold(size -> counting(0, 3, Parity::new, Parity::count), "equals-forgets", "are equal, but");
        isTold(
                _ -> new Given<List<Integer>>(new ArrayList<>(), _ -> false, list -> {
                    list.add(1);
                    return Stream.of(new Step<>(list, 1));
                }),
                "state-changed",
                "[] into [1]");
        Set<Integer> visited = new HashSet<>();
        isTold(
                _ -> new Given<Integer>(
                        0,
                        _ -> false,
                        at -> Stream.of(at + 1).filter(visited::add).map(next -> new Step<>(next, 1))),
                "problem-remembers",
                "not when it was asked again");
    }

    @Test
    void aProblemWithNoEndIsCutShort() {
        isTold(
                _ -> new Given<Integer>(0, _ -> false, at -> Stream.of(new Step<>(at - 1, 1))),
                "no-end",
                "more than 1,120 states. After 1,120 moves it is at -1120.");
        isTold(
                _ -> new Given<Integer>(0, _ -> false, _ -> Collections.nCopies(60_000, new Step<>(0, 1)).stream()),
                "no-end",
                "more than 50,450 moves");
    }

    @Property(seed = "3", tries = 500)
    void damagedEvidenceGetsAVerdict(@ForAll long seed) {
        Random random = new Random(seed);
        Table table = Table.random(random);
        Check check = COUNTING.checks().getFirst();
        Judging judging = new Judging(Selection.all());
        Posed solution = _ -> table.problem();
        judging.add(check, new Outcome.Observed(Mangler.mangle(InProcessGrading.run(check, solution, 0), random), ""));
        assertThat(judging.results(COUNTING)).extracting(CaseResult::id).hasSize(3);
    }

    private static void isRefused(Posed reference, FormulationPart part, String... words) {
        assertThatThrownBy(() -> key(reference, part))
                .isInstanceOf(AuthoringException.class)
                .hasMessageContainingAll(words);
    }

    @Test
    void anAuthorsErrorNamesTheInstanceAndTheMend() {
        Posed reference = size -> counting(0, 100 / size * size, Function.identity(), Function.identity());
        FormulationPart part = FormulationPart.of(Posed.class, "problem");
        isRefused(reference, FormulationPart.of(Posed.class, "problm"), "has 0 methods called problm");
        isRefused(reference, part.on("pair", 1, 2), "instance pair has 2 arguments", "takes 1");
        isRefused(reference, part.on("word", "five"), "Argument 1 of the instance word", "as int");
        isRefused(reference, part.on("zero", 0), "instance zero", "/ by zero", "Mend that");
        isRefused(reference, part.on("solved", 101), "no instance that takes a move");
        isRefused(
                _ -> counting(0, 6000, Function.identity(), Function.identity()),
                part.on("big", 1),
                "instance big",
                "smaller");
    }
}
