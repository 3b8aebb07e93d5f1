package org.pathmark.family.local;

import static java.util.Objects.requireNonNull;
import static org.assertj.core.api.Assertions.assertThat;
import static org.pathmark.family.local.judge.WalkCause.ALWAYS_UPHILL;
import static org.pathmark.family.local.judge.WalkCause.BEST_COMPARED_WITH_CURRENT;
import static org.pathmark.family.local.judge.WalkCause.CHANCE_REVERSED;
import static org.pathmark.family.local.judge.WalkCause.FIRST_IMPROVEMENT;
import static org.pathmark.family.local.judge.WalkCause.FIXED_CHANCE;
import static org.pathmark.family.local.judge.WalkCause.HASH_AS_IDENTITY;
import static org.pathmark.family.local.judge.WalkCause.INTEGER_RATIO;
import static org.pathmark.family.local.judge.WalkCause.LARGE_ENERGIES;
import static org.pathmark.family.local.judge.WalkCause.LAST_IMPROVEMENT;
import static org.pathmark.family.local.judge.WalkCause.LEAVES_OPTIMUM;
import static org.pathmark.family.local.judge.WalkCause.LIMIT_COUNTS_EVERY_MOVE;
import static org.pathmark.family.local.judge.WalkCause.LIMIT_OFF_BY_ONE;
import static org.pathmark.family.local.judge.WalkCause.LOOPS_UNTIL_SOLVED;
import static org.pathmark.family.local.judge.WalkCause.MOVE_CAP;
import static org.pathmark.family.local.judge.WalkCause.NEIGHBOR_CAP;
import static org.pathmark.family.local.judge.WalkCause.NEVER_RESTARTS;
import static org.pathmark.family.local.judge.WalkCause.NEVER_UPHILL;
import static org.pathmark.family.local.judge.WalkCause.NO_COOLING;
import static org.pathmark.family.local.judge.WalkCause.NO_SIDEWAYS_MOVES;
import static org.pathmark.family.local.judge.WalkCause.NULL_UNLESS_SOLVED;
import static org.pathmark.family.local.judge.WalkCause.ONE_RESTART_SHORT;
import static org.pathmark.family.local.judge.WalkCause.OWN_LIMIT;
import static org.pathmark.family.local.judge.WalkCause.OWN_SCHEDULE;
import static org.pathmark.family.local.judge.WalkCause.PICKS_HIGHEST;
import static org.pathmark.family.local.judge.WalkCause.REFUSES_EQUAL;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_FIRST_CLIMB;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_HIGHEST;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_LAST_CLIMB;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_LAST_STATE;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_START;
import static org.pathmark.family.local.judge.WalkCause.RETURNS_WORST_CLIMB;
import static org.pathmark.family.local.judge.WalkCause.SEVERAL_PROPOSALS;
import static org.pathmark.family.local.judge.WalkCause.SIDEWAYS_COUNT_NOT_RESET;
import static org.pathmark.family.local.judge.WalkCause.SIGN_FLIPPED;
import static org.pathmark.family.local.judge.WalkCause.SKIPS_FIRST_NEIGHBOR;
import static org.pathmark.family.local.judge.WalkCause.SKIPS_LAST_NEIGHBOR;
import static org.pathmark.family.local.judge.WalkCause.SKIPS_START;
import static org.pathmark.family.local.judge.WalkCause.START_NEVER_BEST;
import static org.pathmark.family.local.judge.WalkCause.STOPS_WHEN_COLD;
import static org.pathmark.family.local.judge.WalkCause.STOPS_WHEN_STUCK;
import static org.pathmark.family.local.judge.WalkCause.TEMPERATURE_LEFT_OUT;
import static org.pathmark.family.local.judge.WalkCause.TIMES_TEMPERATURE;
import static org.pathmark.family.local.judge.WalkCause.WALKS_ON_PLATEAU;
import static org.pathmark.family.local.judge.WalkCause.WHOLE_ENERGIES;

import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.Set;
import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;
import org.pathmark.family.InProcessGrading;
import org.pathmark.family.local.judge.WalkCause;
import org.pathmark.grading.Selection;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Report;

/** Makes each mistake alone and with each other one, and counts what the reports name. */
@Tag("drill")
class LocalNamingTest {
    /** A seeded share of the pairs is tried, unless the property asks for all. */
    private static final int ONE_PAIR_IN = Boolean.getBoolean("drill.full") ? 1 : 12;

    private static final List<WalkCause> CHOICE =
            List.of(FIRST_IMPROVEMENT, LAST_IMPROVEMENT, PICKS_HIGHEST, SIGN_FLIPPED);
    private static final List<WalkCause> LIST = List.of(SKIPS_FIRST_NEIGHBOR, SKIPS_LAST_NEIGHBOR, NEIGHBOR_CAP);
    private static final List<WalkCause> NUMBERS = List.of(WHOLE_ENERGIES, LARGE_ENERGIES);

    /** The mistakes of a group are in one line of code, and so exclude each other. */
    private static final Map<String, List<List<WalkCause>>> GROUPS = Map.of(
            "hillClimbing",
            List.of(
                    CHOICE,
                    LIST,
                    NUMBERS,
                    List.of(MOVE_CAP),
                    List.of(HASH_AS_IDENTITY),
                    List.of(LEAVES_OPTIMUM, WALKS_ON_PLATEAU, RETURNS_START, NULL_UNLESS_SOLVED)),
            "sidewaysClimbing",
            List.of(
                    CHOICE,
                    LIST,
                    NUMBERS,
                    List.of(MOVE_CAP),
                    List.of(HASH_AS_IDENTITY),
                    List.of(
                            WALKS_ON_PLATEAU,
                            NO_SIDEWAYS_MOVES,
                            LIMIT_OFF_BY_ONE,
                            OWN_LIMIT,
                            SIDEWAYS_COUNT_NOT_RESET,
                            LIMIT_COUNTS_EVERY_MOVE)),
            "randomRestart",
            List.of(
                    List.of(MOVE_CAP),
                    List.of(HASH_AS_IDENTITY),
                    LIST,
                    NUMBERS,
                    List.of(SKIPS_START),
                    List.of(NEVER_RESTARTS, ONE_RESTART_SHORT, OWN_LIMIT),
                    List.of(RETURNS_LAST_CLIMB, RETURNS_FIRST_CLIMB, RETURNS_WORST_CLIMB, NULL_UNLESS_SOLVED)),
            "annealing",
            List.of(
                    List.of(
                            SIGN_FLIPPED,
                            NEVER_UPHILL,
                            ALWAYS_UPHILL,
                            FIXED_CHANCE,
                            INTEGER_RATIO,
                            NO_COOLING,
                            TEMPERATURE_LEFT_OUT,
                            TIMES_TEMPERATURE,
                            CHANCE_REVERSED),
                    List.of(REFUSES_EQUAL),
                    List.of(LOOPS_UNTIL_SOLVED, SEVERAL_PROPOSALS, OWN_SCHEDULE, STOPS_WHEN_COLD, STOPS_WHEN_STUCK),
                    List.of(
                            RETURNS_LAST_STATE,
                            RETURNS_HIGHEST,
                            BEST_COMPARED_WITH_CURRENT,
                            START_NEVER_BEST,
                            NULL_UNLESS_SOLVED)));

    private static Report grade(String method, Set<WalkCause> mistakes) {
        return LocalGrading.grade(
                method, method.equals("annealing") ? new MistakenAnnealer(mistakes) : new MistakenClimber(mistakes));
    }

    private static List<String> ids(Set<WalkCause> mistakes) {
        return mistakes.stream()
                .map(mistake -> mistake.diagnosis().id())
                .sorted()
                .toList();
    }

    @ParameterizedTest
    @ValueSource(strings = {"hillClimbing", "sidewaysClimbing", "randomRestart", "annealing"})
    void eachMistakeIsCaughtAndNamedAndItsCounterexampleFailsOnlyIt(String method) {
        assertThat(grade(method, Set.of()).failures()).isEmpty();
        Check first = LocalGrading.KEY.checks().stream()
                .filter(check -> check.trial().method().equals(method))
                .findFirst()
                .orElseThrow();
        List<String> sizes = new ArrayList<>();
        assertThat(requireNonNull(GROUPS.get(method)).stream().flatMap(List::stream))
                .allSatisfy(mistake -> {
                    Report report = grade(method, Set.of(mistake));
                    assertThat(LocalGrading.causes(report))
                            .containsExactly(mistake.diagnosis().id());
                    for (Counterexample found : LocalGrading.counterexamples(report)) {
                        sizes.add((found.diagnosis() == null ? "unnamed " : "") + mistake + " " + found.size());
                        if (!found.test().isEmpty()) {
                            Key key =
                                    new Key(List.of(first.withInput(found.test().split("\"\"\"", -1)[1])));
                            Object wrong = method.equals("annealing")
                                    ? new MistakenAnnealer(Set.of(mistake))
                                    : new MistakenClimber(Set.of(mistake));
                            assertThat(InProcessGrading.grade(key, wrong, Selection.all())
                                            .cases()
                                            .getFirst()
                                            .message())
                                    .isEqualTo(found.message());
                            assertThat(InProcessGrading.grade(key, new MistakenClimber(Set.of()), Selection.all())
                                            .failures())
                                    .isEmpty();
                        }
                    }
                });
        System.out.println(method + ", states in each counterexample: " + sizes);
    }

    @Test
    void aMistakeThatTheLoopHidesGetsAWitnessOfItsOwn() {
        assertThat(LocalGrading.counterexamples(grade("annealing", Set.of(OWN_SCHEDULE, TIMES_TEMPERATURE))))
                .filteredOn(found -> TIMES_TEMPERATURE.diagnosis().equals(found.diagnosis()))
                .singleElement()
                .satisfies(found -> assertThat(found.message()).startsWith("At T = 2 it accepted"));
    }

    @ParameterizedTest
    @ValueSource(strings = {"hillClimbing", "sidewaysClimbing", "randomRestart", "annealing"})
    void aPairOfMistakesIsCaughtAndGetsNoWrongCause(String method) {
        List<List<WalkCause>> groups = requireNonNull(GROUPS.get(method));
        List<Set<WalkCause>> pairs = new ArrayList<>();
        for (int group = 0; group < groups.size(); group++) {
            for (WalkCause one : groups.get(group)) {
                groups.subList(0, group).stream().flatMap(List::stream).forEach(other -> pairs.add(Set.of(one, other)));
            }
        }
        Collections.shuffle(pairs, new Random(1));
        List<Set<WalkCause>> tried = pairs.subList(0, pairs.size() / ONE_PAIR_IN);
        List<String> wrong = new ArrayList<>();
        List<String> partly = new ArrayList<>();
        int none = 0;
        for (Set<WalkCause> pair : tried) {
            Report report = grade(method, pair);
            Set<String> named = LocalGrading.causes(report);
            if (report.failures().isEmpty() || !ids(pair).containsAll(named)) {
                wrong.add(ids(pair) + " got " + named);
            } else if (named.size() < 2) {
                partly.add(ids(pair) + " got " + named);
                none += named.isEmpty() ? 1 : 0;
            }
        }
        int both = tried.size() - wrong.size() - partly.size();
        System.out.println(method + ": " + tried.size() + " pairs, both named in " + both + ", neither in " + none
                + ". Short: " + partly);
        assertThat(wrong).isEmpty();
        assertThat(both).isGreaterThanOrEqualTo(tried.size() * (ONE_PAIR_IN == 1 ? 85 : 60) / 100);
    }
}
