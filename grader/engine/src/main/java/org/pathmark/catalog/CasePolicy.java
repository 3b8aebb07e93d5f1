package org.pathmark.catalog;

import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.intake.Rejection;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.Words;

/**
 * Which cases of the judged methods count, and for how much.
 *
 * @param weights by the start of a case's id: the percentage of the method's points that those cases share. A case
 *     belongs to the longest that it has, and the cases that have none share the rest
 * @param treeSearch the methods that need no closed set
 */
public record CasePolicy(Map<String, Double> weights, List<String> treeSearch) {
    static final String WEIGHT = "weight.";
    static final String TREE_SEARCH = "treeSearch";

    /** A weighed case's hundredths are only compared with those of its method, so they can be this much finer. */
    private static final int UNITS_PER_PERCENT = 10_000;

    public static boolean isSetting(String name) {
        return name.startsWith(WEIGHT) || name.equals(TREE_SEARCH);
    }

    /** Reads lines that may hold these settings and no others. */
    public static Map<String, String> read(String lines) throws Rejection {
        Map<String, String> settings = Settings.properties(lines);
        for (String name : settings.keySet()) {
            if (!isSetting(name)) {
                throw new Rejection("\"" + name + "\" is not a weight. Write a line such as " + WEIGHT
                        + "aStar/trap/diamond=0 or " + TREE_SEARCH + "=aStar.");
            }
        }
        return settings;
    }

    /** Returns its settings as they are written, a line each. */
    public List<String> lines() {
        List<String> lines = new ArrayList<>();
        if (!treeSearch.isEmpty()) {
            lines.add(TREE_SEARCH + "=" + String.join(", ", treeSearch));
        }
        weights.forEach((prefix, weight) -> lines.add(WEIGHT + prefix + "=" + Words.number(weight)));
        return lines;
    }

    /** Returns a key as built, without the cases that are switched off or that a tree search cannot finish. */
    public Key select(Key built) throws Rejection {
        for (String prefix : weights.keySet()) {
            requireCase(built, prefix);
        }
        for (String method : treeSearch) {
            requireSearch(built, method);
        }
        Key on = built.only(subject ->
                prefixOf(subject).filter(prefix -> weight(prefix) == 0).isEmpty());
        Key selected = new Key(
                on.checks().stream()
                        .flatMap(check -> treeSearch.contains(check.trial().method())
                                ? check.forTreeSearch().stream()
                                : Stream.of(check))
                        .toList(),
                on.tests());
        for (String method : built.points().keySet()) {
            if (!selected.points().containsKey(method)) {
                throw new Rejection("The weights leave " + method + " with no case. To leave the method out, set "
                        + Settings.POINTS + method + "=0 in their place.");
            }
        }
        return selected;
    }

    /** Gives the selected cases their weights. Where every case of a method has one, they need not add up to 100. */
    Key weigh(Key selected) throws Rejection {
        Map<String, Integer> units = new HashMap<>();
        for (Map.Entry<String, List<Case>> method : selected.withoutTests().cases().stream()
                .collect(groupingBy(Case::method))
                .entrySet()) {
            Map<Optional<String>, List<Case>> groups =
                    method.getValue().stream().collect(groupingBy(this::prefixOf));
            double given = groups.keySet().stream()
                    .flatMap(Optional::stream)
                    .mapToDouble(this::weight)
                    .sum();
            if (given >= 100 && groups.containsKey(Optional.empty())) {
                throw new Rejection("The weights of " + method.getKey() + " add up to " + Words.number(given)
                        + "% of its points, which leaves nothing for "
                        + requireNonNull(groups.get(Optional.empty()))
                                .getFirst()
                                .id()
                        + ". Lower them, or give every case a weight: 0 switches one off.");
            } else if (given > 0) {
                groups.forEach((prefix, cases) -> {
                    double percent = prefix.map(this::weight).orElse(100 - given);
                    double built = Math.max(
                            1, cases.stream().mapToInt(Case::hundredths).sum());
                    cases.forEach(subject -> units.put(subject.id(), (int)
                            Math.max(1, Math.round(UNITS_PER_PERCENT * percent * subject.hundredths() / built))));
                });
            }
        }
        return selected.with(subject -> subject.worth(units.getOrDefault(subject.id(), subject.hundredths())));
    }

    /** Returns, in Markdown, what a handout must say ahead of rules that were written for any course. */
    String notice(Key graded) {
        StringBuilder notice = new StringBuilder();
        treeSearch.stream()
                .filter(graded.points()::containsKey)
                .forEach(
                        method -> notice.append(
                                "**Tree search:** `" + method
                                        + "` needs no closed set, whatever the rules below say of repeated states. It gets only problems that a"
                                        + " tree search can finish, and enough expansions for that. Its points are shared among those cases.\n\n"));
        String shares = weights.keySet().stream()
                .filter(prefix -> graded.points().containsKey(methodOf(prefix)))
                .map(prefix -> {
                    int hundredths = graded.cases().stream()
                            .filter(subject -> prefixOf(subject).equals(Optional.of(prefix)))
                            .mapToInt(Case::hundredths)
                            .sum();
                    return "`" + prefix + "` "
                            + (hundredths == 0 ? "is not graded" : "is worth " + Words.number(hundredths / 100.0));
                })
                .collect(joining("; "));
        return notice
                + (shares.isEmpty()
                        ? ""
                        : "**Points in this course,** in place of any shares below: " + shares + ".\n\n");
    }

    private double weight(String prefix) {
        return requireNonNull(weights.get(prefix));
    }

    Optional<String> prefixOf(Case subject) {
        return weights.keySet().stream()
                .filter(prefix -> begins(subject.id(), prefix))
                .max(Comparator.comparingInt(String::length));
    }

    /** A prefix ends where a name does, or before the number of a drawn case. */
    private static boolean begins(String id, String prefix) {
        return id.startsWith(prefix) && id.substring(prefix.length()).matches("|/.*|-\\d+");
    }

    private static String methodOf(String prefix) {
        return prefix.replaceFirst("/.*", "");
    }

    private static void requireCase(Key built, String prefix) throws Rejection {
        List<String> ids = built.withoutTests().cases().stream().map(Case::id).toList();
        String setting = "The setting " + WEIGHT + prefix;
        if (built.tests().stream().anyMatch(test -> test.method().equals(methodOf(prefix)))) {
            throw new Rejection(setting + " names a JUnit test. Give that its weight with @Weight.");
        } else if (ids.stream().noneMatch(id -> begins(id, prefix))) {
            String known = Stream.iterate(prefix.replaceFirst("[^/]*$", ""), start -> start.replaceFirst("[^/]*/$", ""))
                    .filter(start -> start.isEmpty() || ids.stream().anyMatch(id -> id.startsWith(start)))
                    .findFirst()
                    .orElseThrow();
            String names = ids.stream()
                    .filter(id -> id.startsWith(known))
                    .map(id -> id.substring(known.length()).replaceFirst("/.*|-\\d+$", ""))
                    .distinct()
                    .collect(joining(", "));
            throw new Rejection(setting + " names no case. "
                    + (known.isEmpty() ? "The judged methods are" : "After " + known + " may come") + ": "
                    + (names.isEmpty() ? "none" : names) + ".");
        } else if (!prefix.contains("/")) {
            throw new Rejection(setting + " names a whole method. Set " + Settings.POINTS + prefix + " in its place.");
        }
    }

    private static void requireSearch(Key built, String method) throws Rejection {
        List<String> searches = built.checks().stream()
                .filter(Check::allowsTreeSearch)
                .map(check -> check.trial().method())
                .distinct()
                .toList();
        if (!searches.contains(method)) {
            throw new Rejection("The setting " + TREE_SEARCH + " names " + method
                    + ", but is for A*, uniform-cost and breadth-first search. This assignment has "
                    + (searches.isEmpty() ? "none of them" : String.join(", ", searches)) + ".");
        }
    }
}
