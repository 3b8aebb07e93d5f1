package org.pathmark.family.search.build;

import static org.assertj.core.api.Assertions.assertThat;

import java.lang.reflect.Method;
import java.lang.reflect.Proxy;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Random;
import java.util.function.IntFunction;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.pathmark.api.AStar;
import org.pathmark.api.Bidirectional;
import org.pathmark.api.Greedy;
import org.pathmark.api.Heuristic;
import org.pathmark.api.HillClimbing;
import org.pathmark.api.IdaStar;
import org.pathmark.api.Problem;
import org.pathmark.api.RandomRestart;
import org.pathmark.api.Reversible;
import org.pathmark.api.SidewaysClimbing;
import org.pathmark.api.UninformedSearch;
import org.pathmark.api.WeightedAStar;
import org.pathmark.authoring.Arrangement;
import org.pathmark.authoring.LocalPart;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Site;
import org.pathmark.build.KeyBuilder;
import org.pathmark.build.SmallGraph;
import org.pathmark.build.Space;
import org.pathmark.builtin.fifteen.right.LinearConflict;
import org.pathmark.builtin.fifteen.right.PatternDatabase;
import org.pathmark.builtin.informed.right.AllInFloats;
import org.pathmark.builtin.informed.right.DecreaseKey;
import org.pathmark.builtin.informed.right.DistanceTable;
import org.pathmark.builtin.informed.right.PlainLists;
import org.pathmark.builtin.informed.right.TossesCoins;
import org.pathmark.builtin.local.right.AsksEveryTime;
import org.pathmark.builtin.local.right.CachesNeighbors;
import org.pathmark.builtin.local.right.StopsWhenSolved;
import org.pathmark.builtin.maze.right.HeavyGoal;
import org.pathmark.builtin.maze.right.InFloats;
import org.pathmark.builtin.routes.right.CachesSuccessors;
import org.pathmark.builtin.routes.right.KnowsTheMap;
import org.pathmark.builtin.routes.right.ScansTheFrontier;
import org.pathmark.builtin.uninformed.right.Recursive;
import org.pathmark.builtin.uninformed.right.Thrifty;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.search.SearchFamily;
import org.pathmark.family.search.Searches;
import org.pathmark.family.search.algorithm.AStarAlgorithm;
import org.pathmark.family.search.judge.SearchAspect;
import org.pathmark.family.search.judge.SearchCheck;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.grading.Selection;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;

/** No judge fails a right algorithm, whatever the graph, the order of successors and the breaking of ties. */
class RandomGraphsTest {
    private static final List<SearchAlgorithm> SEARCHES =
            Searches.ALL.stream().map(new SearchFamily()::algorithm).toList();

    /** Draws a graph with loops, parallel steps and many ties. It may have no route, and then perhaps no cycle. */
    private static SmallGraph graph(SearchAlgorithm algorithm, Random random) {
        int size = 2
                + random.nextInt(
                        List.of(Budgets.DEEPENING, Budgets.WITHIN_LIMIT).contains(algorithm.budget()) ? 7 : 40);
        double unit = algorithm.contract() == Bidirectional.class
                ? 1
                : List.of(1.0, 0.1, Math.sqrt(2)).get(random.nextInt(3));
        boolean acyclic = random.nextInt(3) == 0;
        IntFunction<String> name = state -> state == size - 1 ? "G" : "N" + state;
        List<String> edges = new ArrayList<>(List.of("N0 " + name.apply(1) + " " + unit, "G N0 " + unit));
        for (int more = random.nextInt(3 * size); more > 0; more--) {
            int from = random.nextInt(size - 1);
            int to = acyclic ? random.nextInt(from + 1, size) : random.nextInt(size);
            edges.add(name.apply(from) + " " + name.apply(to) + " "
                    + unit * (algorithm.contract() == Bidirectional.class ? 1 : 1 + random.nextInt(3)));
        }
        return SmallGraph.of(String.join(", ", edges), "");
    }

    private static Optional<Key> key(SearchAlgorithm algorithm, Random random, boolean consistent) {
        Space<String> space = graph(algorithm, random).space();
        double share = random.nextInt(5) / 4.0;
        double[] estimates = Arrays.stream(space.distances())
                .map(distance -> share * Math.min(distance, 50) * (consistent ? 1 : random.nextInt(2)))
                .toArray();
        List<QueryBuilder.Question> calls = new QueryBuilder(algorithm).about(space, estimates, 0, true);
        SearchTrial trial = new SearchTrial(
                algorithm.call(),
                calls.stream().map(QueryBuilder.Question::query).toList(),
                random.nextLong());
        Check check = new SearchCheck(
                trial,
                algorithm.rules(),
                List.of(new Case(algorithm.call().method() + "/random", SearchAspect.TRAP, 100, false)),
                calls.stream().map(QueryBuilder.Question::answer).toList());
        return calls.isEmpty() ? Optional.empty() : Optional.of(new Key(List.of(check)));
    }

    private static void assertPasses(Key key, Object solution, Random random) {
        assertThat(InProcessGrading.grade(key, shuffling(solution, random), Selection.all())
                        .failures())
                .as(solution.getClass().getSimpleName())
                .isEmpty();
    }

    /** Hands a solution problems whose successors come in a new order at every call. */
    private static Object shuffling(Object solution, Random random) {
        Class<?>[] contracts = {UninformedSearch.class, Greedy.class, AStar.class, IdaStar.class, WeightedAStar.class};
        return proxy(contracts, (method, arguments) -> {
            Object problem = arguments[0];
            arguments[0] = proxy(new Class<?>[] {Reversible.class}, (asked, state) -> {
                Object answer = asked.invoke(problem, state);
                if (answer instanceof List<?> steps) {
                    Collections.shuffle(steps, random);
                }
                return answer;
            });
            return solution.getClass()
                    .getMethod(method.getName(), method.getParameterTypes())
                    .invoke(solution, arguments);
        });
    }

    private interface Handler {
        Object handle(Method method, Object[] arguments) throws ReflectiveOperationException;
    }

    private static Object proxy(Class<?>[] contracts, Handler handler) {
        return Proxy.newProxyInstance(
                Problem.class.getClassLoader(),
                contracts,
                (self, method, arguments) -> handler.handle(method, arguments));
    }

    @Property(seed = "4", tries = 4000)
    void everyRightSearchPasses(@ForAll long seed) {
        Random random = new Random(seed);
        SearchAlgorithm algorithm = SEARCHES.get(random.nextInt(SEARCHES.size()));
        List<Object> solutions = new ArrayList<>(List.of(
                new Thrifty(),
                new PatternDatabase(),
                new LinearConflict(),
                new InFloats(),
                new HeavyGoal(),
                new org.pathmark.builtin.local.Reference()));
        solutions.addAll(
                algorithm.contract() == AStar.class
                        ? List.of(
                                new TossesCoins(),
                                new DecreaseKey(),
                                new AllInFloats(),
                                new DistanceTable(),
                                new PlainLists())
                        : List.of());
        solutions.addAll(algorithm.call().takes(Heuristic.class) ? List.of() : List.of(new Recursive()));
        key(algorithm, random, true)
                .ifPresent(key -> solutions.forEach(solution -> assertPasses(key, solution, random)));
    }

    @Property(seed = "5", tries = 1000)
    void aStarThatReopensPassesWithAnInconsistentHeuristic(@ForAll long seed) {
        Random random = new Random(seed);
        Key key = key(new AStarAlgorithm(), random, false).orElseThrow();
        List.of(new TossesCoins(), new ScansTheFrontier(), new KnowsTheMap(), new CachesSuccessors(), new AllInFloats())
                .forEach(solution -> assertPasses(key, solution, random));
    }

    @Property(seed = "6", tries = 60)
    void theHiddenTrapsOfAnySecretPassASearchWhoseCopiesMultiply(@ForAll long secret) {
        Key key = KeyBuilder.build(
                hidden -> Outline.of("no reference is needed", SearchPart.of(AStar.class)), List.of(), secret);
        assertThat(InProcessGrading.grade(key, new DistanceTable(), Selection.all())
                        .failures())
                .isEmpty();
    }

    @Property(seed = "7", tries = 150)
    void everyRightClimbPassesOnARandomLandscapeFullOfPlateaus(@ForAll long seed) {
        Random random = new Random(seed);
        int size = 3 + random.nextInt(4);
        int[] costs = random.ints((long) size * size, 0, 3).toArray();
        Site site = Site.cooling(
                        "random",
                        random.nextBoolean()
                                ? Arrangement.queens(size)
                                : Arrangement.tour(size, (from, to) -> costs[from * size + to]),
                        1,
                        1,
                        1)
                .hide();
        Key key = KeyBuilder.build(
                secret -> Outline.of(
                        "no reference is needed",
                        LocalPart.of(HillClimbing.class, site),
                        LocalPart.of(SidewaysClimbing.class, site),
                        LocalPart.of(RandomRestart.class, site)),
                List.of(),
                seed);
        for (Object solution : List.of(
                new org.pathmark.builtin.local.Reference(),
                new StopsWhenSolved(),
                new AsksEveryTime(),
                new CachesNeighbors())) {
            assertThat(InProcessGrading.grade(key, solution, Selection.all()).failures())
                    .as(solution.getClass().getSimpleName())
                    .isEmpty();
        }
    }
}
