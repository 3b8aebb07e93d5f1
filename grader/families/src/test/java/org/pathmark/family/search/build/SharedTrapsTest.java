package org.pathmark.family.search.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.InvocationHandler;
import java.lang.reflect.Proxy;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.pathmark.api.AStar;
import org.pathmark.api.Heuristic;
import org.pathmark.api.IdaStar;
import org.pathmark.api.IterativeDeepening;
import org.pathmark.api.Problem;
import org.pathmark.api.Reversible;
import org.pathmark.api.Step;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.build.KeyBuilder;
import org.pathmark.build.Marking;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.search.Searches;
import org.pathmark.grading.Selection;
import org.pathmark.key.Case;
import org.pathmark.key.Key;
import org.pathmark.report.Report;
import org.pathmark.textbook.Textbook;

/** What every search is tested on, even in an outline that has no instance. */
class SharedTrapsTest {
    private static final Textbook RIGHT = new Textbook() {};

    static Stream<Class<?>> searches() {
        return Searches.ALL.stream();
    }

    private static Key key(Class<?> search, Marking marking) {
        return KeyBuilder.build(_ -> Outline.of(RIGHT, SearchPart.of(search)), List.of(), List.of(), 0, marking);
    }

    @ParameterizedTest
    @MethodSource("searches")
    void aHashForIdentityAndEachCapLoseMarks(Class<?> search) {
        Key key = key(search, Marking.LATEST);
        assertThat(key.cases()).extracting(Case::id).anyMatch(id -> id.endsWith("/trap/start-is-goal"));
        Map<String, Supplier<UnaryOperator<List<Step<Object>>>>> mistakes = Map.of(
                "same-hash",
                        () -> {
                            Map<Integer, Object> byHash = new HashMap<>();
                            return steps -> steps.stream()
                                    .filter(step -> byHash.computeIfAbsent(
                                                    step.state().hashCode(), _ -> step.state())
                                            .equals(step.state()))
                                    .toList();
                        },
                "many-successors", () -> steps -> steps.stream().limit(256).toList(),
                "many-expansions",
                        () -> {
                            int[] generated = {0};
                            return steps -> steps.stream()
                                    .filter(_ -> generated[0]++ < 10_000)
                                    .toList();
                        });
        mistakes.forEach((trap, mistake) -> {
            Selection selection = Selection.matching(id -> id.endsWith("/trap/" + trap));
            assertThat(InProcessGrading.grade(key, seeing(search, UnaryOperator::identity), selection)
                            .failures())
                    .as(trap)
                    .isEmpty();
            assertThat(InProcessGrading.grade(key, seeing(search, mistake), selection)
                            .failures())
                    .as(trap)
                    .hasSize(1);
        });
    }

    @Test
    void theFirstMarkingHasNoneOfThem() {
        assertThat(key(AStar.class, Marking.FIRST).cases()).hasSize(19);
        assertThat(key(IterativeDeepening.class, Marking.FIRST).cases()).hasSize(13);
    }

    @Test
    void aSinglePassEarnsAtMostHalfEvenIfItKeepsComparingWithTheStart() {
        IterativeDeepening breadthFirst = new IterativeDeepening() {
            @Override
            public <S> Optional<List<S>> iterativeDeepening(Problem<S> problem) {
                return RIGHT.breadthFirst(new ComparingWithStart<>(problem));
            }
        };
        IdaStar aStar = new IdaStar() {
            @Override
            public <S> Optional<List<S>> idaStar(Problem<S> problem, Heuristic<S> heuristic) {
                return RIGHT.aStar(new ComparingWithStart<>(problem), heuristic);
            }
        };
        Map.of(IterativeDeepening.class, breadthFirst, IdaStar.class, aStar).forEach((search, solution) -> {
            Report report = InProcessGrading.grade(key(search, Marking.LATEST), solution, Selection.all());
            assertThat(report.score()).isPositive().isLessThanOrEqualTo(report.maxScore() / 2);
        });
    }

    private record ComparingWithStart<S>(Problem<S> problem) implements Problem<S> {
        @Override
        public S start() {
            return problem.start();
        }

        @Override
        public boolean isGoal(S state) {
            return problem.isGoal(state);
        }

        @Override
        public List<Step<S>> successors(S state) {
            return problem.successors(state).stream()
                    .filter(step -> !step.state().equals(start()))
                    .toList();
        }
    }

    /** Returns a right search that sees each state's steps through a filter, which is new for each call. */
    @SuppressWarnings("unchecked") // A problem's only lists are of steps.
    private static Object seeing(Class<?> search, Supplier<UnaryOperator<List<Step<Object>>>> filters) {
        return proxy(search, (_, method, arguments) -> {
            Object problem = arguments[0];
            UnaryOperator<List<Step<Object>>> filter = filters.get();
            arguments[0] = proxy(Reversible.class, (_, asked, state) -> {
                Object answer = asked.invoke(problem, state);
                return answer instanceof List<?> ? filter.apply((List<Step<Object>>) answer) : answer;
            });
            return Textbook.class
                    .getMethod(method.getName(), method.getParameterTypes())
                    .invoke(RIGHT, arguments);
        });
    }

    private static Object proxy(Class<?> contract, InvocationHandler handler) {
        return Proxy.newProxyInstance(contract.getClassLoader(), new Class<?>[] {contract}, handler);
    }
}
