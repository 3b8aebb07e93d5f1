package org.pathmark.family.search.judge;

import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.pathmark.api.AStar;
import org.pathmark.api.BreadthFirst;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.authoring.Mistake;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.build.KeyBuilder;
import org.pathmark.builtin.informed.wrong.ChangesPriorityInPlace;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.search.Searches;
import org.pathmark.family.search.run.LocatingTrial;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.judge.Prober;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.Observation;
import org.pathmark.report.Counterexample;
import org.pathmark.runner.FailureClassifier;
import org.pathmark.textbook.Textbook;
import org.pathmark.wire.Call;
import org.pathmark.wire.Trial;
import org.pathmark.wire.TrialContext;

/** What shrinking makes of wrong searches, from the traps alone. */
class CounterexamplesTest {
    private static final Map<SearchPart, Key> KEYS = new HashMap<>();

    private static Key key(Class<?> search, boolean reopening) {
        return KEYS.computeIfAbsent(
                new SearchPart(search, reopening, List.of()),
                part -> KeyBuilder.build(_ -> Outline.of("no reference is needed", part), List.of(), 0)
                        .withoutHidden());
    }

    private static List<Counterexample> shrink(Key key, Object solution) {
        return InProcessGrading.grade(key, solution, Selection.all()).cases().stream()
                .flatMap(result -> result.counterexamples().stream())
                .toList();
    }

    private static boolean passes(Key key, Counterexample found, Object solution) {
        Check check = key.checks().getFirst().withInput(found.test().split("\"\"\"", -1)[1]);
        return SearchRun.of(new Observation(check, new Outcome.Observed(InProcessGrading.run(check, solution, 0), "")))
                .stream()
                .allMatch(run -> SearchJudge.fault(run).isEmpty());
    }

    private static List<Class<?>> wrongSamples() throws IOException, ClassNotFoundException {
        Path sources = Path.of(System.getProperty("pathmark.root"), "assignments/builtin/src/main/java");
        List<Class<?>> samples = new ArrayList<>();
        try (Stream<Path> files = Files.walk(sources)) {
            for (Path file : files.filter(path -> path.toString().matches(".*/wrong/[A-Z]\\w*\\.java"))
                    .sorted()
                    .toList()) {
                samples.add(Class.forName(
                        sources.relativize(file).toString().replace(".java", "").replace('/', '.')));
            }
        }
        return samples;
    }

    @Test
    void nineInTenWrongSearchesGetATestOfAtMostSixStates() throws IOException, ReflectiveOperationException {
        List<String> small = new ArrayList<>();
        List<String> others = new ArrayList<>();
        for (Class<?> sample : wrongSamples()) {
            Mistake mistake = sample.getAnnotation(Mistake.class);
            Optional<Class<?>> search = Searches.ALL.stream()
                    .filter(any -> mistake != null && Call.of(any).method().equals(mistake.method()))
                    .findFirst();
            if (search.isPresent()) {
                boolean reopening =
                        search.get() == AStar.class && sample.getName().contains(".routes.");
                Key key = key(search.get(), reopening);
                List<Counterexample> found = shrink(key, sample.getConstructor().newInstance());
                for (Counterexample one : found) {
                    assertThat(passes(key, one, sample.getConstructor().newInstance()))
                            .as("%s on %s", sample, one.test())
                            .isFalse();
                    assertThat(FairInputsTest.rightSolutions(search.get(), reopening))
                            .as(one.test())
                            .allMatch(right -> passes(key, one, right));
                }
                boolean isSmall = !found.isEmpty() && found.stream().allMatch(one -> one.size() <= 6);
                (isSmall ? small : others).add(sample.getSimpleName());
            }
        }
        System.out.println(small.size() + " wrong searches get at most 6 states. These do not: " + others);
        assertThat(small).as("all but %s", others).hasSizeGreaterThanOrEqualTo(Math.max(45, 9 * others.size()));
    }

    @Test
    void aPriorityChangedInTheQueueGetsTheSameFourStatesEachTime() {
        Key key = key(AStar.class, false);
        Counterexample found = shrink(key, new ChangesPriorityInPlace()).getFirst();
        assertThat(found.size()).isEqualTo(4);
        assertThat(shrink(key, new ChangesPriorityInPlace()).getFirst().test()).isEqualTo(found.test());
    }

    @Test
    void aHashCodeUsedAsAnIdentityIsShrunkWithItsCollisions() {
        BreadthFirst closesHashCodes = new BreadthFirst() {
            @Override
            public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
                Set<Integer> met = new HashSet<>(Set.of(problem.start().hashCode()));
                Deque<List<S>> paths = new ArrayDeque<>(List.of(List.of(problem.start())));
                while (!paths.isEmpty() && !problem.isGoal(paths.getFirst().getLast())) {
                    List<S> path = paths.removeFirst();
                    for (Step<S> step : problem.successors(path.getLast())) {
                        if (met.add(step.state().hashCode())) {
                            paths.add(Stream.concat(path.stream(), Stream.of(step.state()))
                                    .toList());
                        }
                    }
                }
                return Optional.ofNullable(paths.peekFirst());
            }
        };
        Key key = key(BreadthFirst.class, false);
        Counterexample found = shrink(key, closesHashCodes).getFirst();
        assertThat(found.size()).isEqualTo(2);
        assertThat(found.message()).contains("hash codes are all equal");
        assertThat(passes(key, found, closesHashCodes)).isFalse();
    }

    @Test
    void aCrashIsShrunk() {
        BreadthFirst takesAPathForGranted = new BreadthFirst() {
            @Override
            public <S> Optional<List<S>> breadthFirst(Problem<S> problem) {
                return Optional.of(new Textbook() {}.breadthFirst(problem).orElseThrow());
            }
        };
        Key key = key(BreadthFirst.class, false);
        List<Observation> visible = key.checks().stream()
                .map(check -> new Observation(check, attempt(check.trial(), takesAPathForGranted)))
                .toList();
        assertThat(key.checks()
                        .getFirst()
                        .investigate(visible, probing(takesAPathForGranted))
                        .counterexamples())
                .singleElement()
                .satisfies(found -> {
                    assertThat(found.size()).isOne();
                    assertThat(found.message()).contains("NoSuchElementException");
                    assertThat(found.place()).contains("breadthFirst(CounterexamplesTest.java:");
                });
    }

    @Test
    void aFailureThatAFreshCopyDoesNotRepeatIsNotShown() {
        Key key = key(AStar.class, false);
        List<Observation> visible = key.checks().stream()
                .map(check -> new Observation(check, attempt(check.trial(), new ChangesPriorityInPlace())))
                .toList();
        Prober rightOnceReloaded = new Prober() {
            private Object solution = new ChangesPriorityInPlace();

            @Override
            public Outcome run(Trial trial) {
                return attempt(trial, trial instanceof LocatingTrial ? solution : new ChangesPriorityInPlace());
            }

            @Override
            public void reload() {
                solution = new org.pathmark.builtin.informed.Reference();
            }
        };
        assertThat(key.checks()
                        .getFirst()
                        .investigate(visible, rightOnceReloaded)
                        .counterexamples())
                .isEmpty();
    }

    private static Prober probing(Object solution) {
        return new Prober() {
            @Override
            public Outcome run(Trial trial) {
                return attempt(trial, solution);
            }

            @Override
            public void reload() {}
        };
    }

    private static Outcome attempt(Trial trial, Object solution) {
        try {
            TrialContext context = new TrialContext(CounterexamplesTest.class.getClassLoader());
            return new Outcome.Observed(trial.run(solution, 0, context), "");
        } catch (ReflectiveOperationException | RuntimeException e) {
            return Outcome.Lost.of(
                    new FailureClassifier(frame -> frame.getClassName().contains("Test$")).of(e, "", false));
        }
    }
}
