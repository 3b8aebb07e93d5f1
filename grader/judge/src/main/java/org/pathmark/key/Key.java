package org.pathmark.key;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;
import static java.util.stream.Collectors.toSet;

import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.function.ToDoubleFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;

/**
 * Everything needed to grade one version of an assignment.
 *
 * @param tests the instructor's JUnit tests, in the order that they run. Each has a {@link TestAspect}
 */
public record Key(List<Check> checks, List<Case> tests) {
    /** What each method is worth as built, before an assignment's own points are applied. */
    public static final int POINTS_PER_METHOD = 100;

    public Key(List<Check> checks) {
        this(checks, List.of());
    }

    public List<Case> cases() {
        return Stream.concat(checks.stream().flatMap(check -> check.cases().stream()), tests.stream())
                .toList();
    }

    /** Tells whether a part is a test class whose annotations say what it is worth. */
    public boolean hasOwnPoints(String part) {
        return tests.stream()
                .anyMatch(test ->
                        test.method().equals(part) && TestAspect.of(test).ownPoints());
    }

    public Key withoutTests() {
        return new Key(checks);
    }

    /** Returns what each method is worth, in the order of the assignment. */
    public Map<String, Double> points() {
        Map<String, Double> points = new LinkedHashMap<>();
        cases().forEach(subject -> points.merge(subject.method(), (double) subject.hundredths(), Double::sum));
        points.replaceAll((method, hundredths) -> hundredths / 100);
        return points;
    }

    public Key withoutHidden() {
        return new Key(
                checks.stream().filter(check -> !check.hidden()).toList(),
                tests.stream().filter(test -> !test.hidden()).toList());
    }

    public Key withHiddenShown() {
        return with(subject -> new Case(subject.id(), subject.aspect(), subject.hundredths(), false, subject.round()));
    }

    /** Returns this key with each method worth the points given. A method that is worth none is left out. */
    public Key worth(ToDoubleFunction<String> points) {
        Map<String, PointAllocator> allocators = new HashMap<>();
        points().forEach((method, built) ->
                allocators.put(method, new PointAllocator(points.applyAsDouble(method), Math.rint(100 * built))));
        return only(subject -> points.applyAsDouble(subject.method()) > 0)
                .with(subject -> subject.worth(
                        requireNonNull(allocators.get(subject.method())).take(subject.hundredths())));
    }

    /**
     * Does the same in round numbers, but for tests that state their own points.
     *
     * @param group tells apart the sets of a method's cases that must each get exactly their share
     */
    public Key worthRoundly(ToDoubleFunction<String> points, Function<Case, Object> group) {
        Set<String> essential = checks.stream()
                .flatMap(check -> check.cases().stream().filter(check::isEssential))
                .map(Case::id)
                .collect(toSet());
        Map<String, Integer> rounded = new HashMap<>();
        cases().stream().collect(groupingBy(Case::method)).forEach((method, cases) -> {
            if (!hasOwnPoints(method)) {
                PointAllocator allocator = new PointAllocator(points.applyAsDouble(method), RoundPoints.weight(cases));
                for (List<Case> some : cases.stream()
                        .collect(groupingBy(group, LinkedHashMap::new, toList()))
                        .values()) {
                    rounded.putAll(RoundPoints.of(some, essential, allocator.take(RoundPoints.weight(some))));
                }
            }
        });
        return worth(points)
                .with(subject -> rounded.containsKey(subject.id())
                        ? new Case(
                                subject.id(),
                                subject.aspect(),
                                requireNonNull(rounded.get(subject.id())),
                                subject.hidden(),
                                true)
                        : subject);
    }

    /** Returns this key with some of its cases. A check that is left with none is not run. */
    public Key only(Predicate<Case> kept) {
        return new Key(
                checks.stream()
                        .filter(check -> check.cases().stream().anyMatch(kept))
                        .map(check -> check.withCases(
                                check.cases().stream().filter(kept).toList()))
                        .toList(),
                tests.stream().filter(kept).toList());
    }

    public Key with(UnaryOperator<Case> change) {
        return new Key(
                checks.stream()
                        .map(check -> check.withCases(
                                check.cases().stream().map(change).toList()))
                        .toList(),
                tests.stream().map(change).toList());
    }
}
