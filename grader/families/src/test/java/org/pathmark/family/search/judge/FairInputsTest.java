package org.pathmark.family.search.judge;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatIllegalArgumentException;

import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.pathmark.api.AStar;
import org.pathmark.api.WeightedAStar;
import org.pathmark.builtin.fifteen.right.LinearConflict;
import org.pathmark.builtin.fifteen.right.PatternDatabase;
import org.pathmark.builtin.informed.right.AllInFloats;
import org.pathmark.builtin.informed.right.DecreaseKey;
import org.pathmark.builtin.informed.right.DistanceTable;
import org.pathmark.builtin.informed.right.NoParents;
import org.pathmark.builtin.informed.right.PlainLists;
import org.pathmark.builtin.informed.right.TossesCoins;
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
import org.pathmark.family.search.judge.shrink.InputRules;
import org.pathmark.family.search.judge.shrink.InputText;
import org.pathmark.family.search.judge.shrink.RandomInputs;
import org.pathmark.family.search.judge.shrink.Reductions;
import org.pathmark.family.search.judge.shrink.SearchInput;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.wire.Call;
import org.pathmark.wire.MalformedException;

/** No right search fails any input that shrinking can reach. */
class FairInputsTest {
    private static final List<Object> REOPENING = List.of(
            new org.pathmark.builtin.routes.Reference(),
            new ScansTheFrontier(),
            new KnowsTheMap(),
            new CachesSuccessors());

    private static final List<Object> OTHERS = List.of(
            new org.pathmark.builtin.uninformed.Reference(),
            new org.pathmark.builtin.fifteen.Reference(),
            new Thrifty(),
            new Recursive(),
            new PatternDatabase(),
            new LinearConflict(),
            new InFloats(),
            new HeavyGoal(),
            new TossesCoins(),
            new DecreaseKey(),
            new AllInFloats(),
            new DistanceTable(),
            new NoParents(),
            new PlainLists());

    static List<Object> rightSolutions(Class<?> search, boolean reopening) {
        List<Object> solutions = new ArrayList<>(REOPENING);
        solutions.addAll(reopening ? List.of() : OTHERS);
        solutions.removeIf(solution -> !search.isInstance(solution));
        assertThat(solutions).hasSizeGreaterThan(1);
        return solutions;
    }

    private static SearchCheck model(Class<?> search) {
        return new SearchCheck(
                new SearchTrial(Call.of(search), List.of(), 0),
                new SearchFamily().algorithm(search).rules(),
                List.of(),
                List.of());
    }

    /** Draws an input, and takes reductions of it at random. It returns each on the way that is called fair. */
    private static List<SearchInput> walk(InputRules promises, double weight, Random random) {
        SearchInput model = InputText.read("S -> G " + (random.nextBoolean() ? 1 : 0.5) + "\nG\nweight " + weight
                + List.of("", "", "\nall hash codes equal", "\npasses counted").get(random.nextInt(4)));
        List<SearchInput> drawn =
                RandomInputs.like(model, promises, random.nextLong()).toList();
        SearchInput input = promises.repair(drawn.get(random.nextInt(drawn.size())));
        List<SearchInput> fair = new ArrayList<>(List.of(input));
        for (int step = 0; step < 12; step++) {
            List<Supplier<SearchInput>> reductions = Reductions.of(input, promises);
            SearchInput next = promises.repair(
                    reductions.get(random.nextInt(reductions.size())).get());
            if (Reductions.ORDER.compare(next, input) < 0
                    && promises.budget(next).isPresent()) {
                fair.add(next);
                input = next;
            }
        }
        fair.removeIf(any -> promises.budget(any).isEmpty());
        return fair;
    }

    @Property(seed = "18", tries = 600)
    void everyRightSearchPassesWithinTheTightestBudget(@ForAll long seed) throws MalformedException {
        Random random = new Random(seed);
        Class<?> search = Searches.ALL.get(random.nextInt(Searches.ALL.size()));
        boolean inconsistent = search == AStar.class && random.nextBoolean();
        InputChecks checks = InputChecks.like(model(search), inconsistent);
        List<SearchInput> inputs =
                walk(checks.promises(), search == WeightedAStar.class ? 1 + random.nextInt(4) / 2.0 : 0, random);
        SearchCheck check = checks.of(inputs, 0);
        for (Object solution : rightSolutions(search, inconsistent)) {
            for (SearchRun run : SearchRun.of(check, InProcessGrading.run(check, solution, 0))) {
                assertThat(SearchJudge.fault(run))
                        .as(() -> solution + " as " + search + " on " + run.problem())
                        .isEmpty();
            }
        }
        for (SearchInput input : inputs) {
            assertThat(InputText.read(InputText.write(input, checks.promises())))
                    .isEqualTo(input);
        }
    }

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            org.pathmark.api.AStar              | S h=2 -> G 1; G                  | no fair input
            org.pathmark.api.AStar              | S -> G 0; G                      | no fair input
            org.pathmark.api.IdaStar            | S h=3 -> A 1; A -> G 2; G        | no fair input
            org.pathmark.api.IterativeDeepening | S -> A 1; A -> S 1               | no fair input
            org.pathmark.api.Bidirectional      | S -> G 2; G                      | no fair input
            org.pathmark.api.Bidirectional      | S -> A 1; A                      | no fair input
            org.pathmark.api.WeightedAStar      | S -> G 1; G                      | no fair input
            org.pathmark.api.AStar              | S -> G 1                         | G has no line
            org.pathmark.api.AStar              | S -> G; G                        | should look like "A 1"
            org.pathmark.api.AStar              | S; S                             | one line for each state
            """)
    void aPastedTestThatWasEditedIntoABadOneIsRefused(Class<?> search, String lines, String reason) {
        assertThatIllegalArgumentException()
                .isThrownBy(() -> model(search).withInput(lines.replace(';', '\n')))
                .withMessageContaining(reason);
    }
}
