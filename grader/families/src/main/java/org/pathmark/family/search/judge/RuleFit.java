package org.pathmark.family.search.judge;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;

/**
 * Looks for the fewest changes to an algorithm's rule under which every run, right or wrong, is exactly what was seen. Where
 * several sets of changes fit, it names only the mistakes that they share.
 *
 * @param withPaths whether the rule also settles which path is returned
 */
public record RuleFit(Function<SearchRun, BestFirstRule> right, boolean withPaths, List<List<RuleChange>> changes)
        implements MistakePattern {
    private static final int MOST_CHANGES = 3;

    /** Trees say nothing of a second way to a state, so they still tell of the order when that part is beyond the known mistakes. */
    @Override
    public List<Symptom> find(ObservedRuns runs) {
        // A search that recognises no state has no path to replace.
        boolean updates = !withPaths || !MistakePatterns.staysInCycles(runs);
        List<RuleChange> possible = changes.stream()
                .flatMap(List::stream)
                .filter(change ->
                        change.isPossible().test(runs) && (updates || change.part() != RuleChange.Part.UPDATE))
                .sorted(Comparator.comparing(RuleChange::part))
                .toList();
        List<List<RuleChange>> fits = fewest(possible, runs.small());
        if (fits.isEmpty()) {
            fits = fewest(
                    possible.stream()
                            .filter(change -> change.part().showsInTrees())
                            .toList(),
                    runs.trees());
        }
        return fits.isEmpty() ? List.of() : symptoms(fits);
    }

    private List<List<RuleChange>> fewest(List<RuleChange> possible, List<SearchRun> runs) {
        List<SearchRun> order = new ArrayList<>(runs);
        List<List<RuleChange>> sets = List.of(List.of());
        for (int size = 0; size <= MOST_CHANGES && runs.size() >= ObservedRuns.FEWEST; size++) {
            List<List<RuleChange>> fits =
                    sets.stream().filter(set -> fits(set, order)).toList();
            if (!fits.isEmpty()) {
                return mostExact(fits);
            }
            sets = size == MOST_CHANGES
                    ? List.of()
                    : sets.stream().flatMap(set -> extended(set, possible)).toList();
        }
        return List.of();
    }

    /** A changed priority allows any order from then on, so it gives way to a set that foretells each expansion. */
    private static List<List<RuleChange>> mostExact(List<List<RuleChange>> fits) {
        List<List<RuleChange>> exact = fits.stream()
                .filter(set ->
                        set.stream().noneMatch(change -> change.cause() == SearchCause.PRIORITY_CHANGED_IN_QUEUE))
                .toList();
        return exact.isEmpty() ? fits : exact;
    }

    private static Stream<List<RuleChange>> extended(List<RuleChange> set, List<RuleChange> possible) {
        return possible.stream()
                .filter(change ->
                        set.isEmpty() || change.part().compareTo(set.getLast().part()) > 0)
                .map(change -> Stream.concat(set.stream(), Stream.of(change)).toList());
    }

    /** A run that refutes one set is likely to refute the next, so it moves to the front. */
    private boolean fits(List<RuleChange> set, List<SearchRun> order) {
        for (int at = 0; at < order.size(); at++) {
            if (extent(set, order.get(at)) != RuleMatch.ALL) {
                order.addFirst(order.remove(at));
                return false;
            }
        }
        return true;
    }

    /** Those that account for a run's first wrong step come first, since that step is the witness. */
    private List<Symptom> symptoms(List<List<RuleChange>> fits) {
        List<RuleChange> set = fits.getFirst();
        List<RuleChange> certain = set.stream()
                .filter(change -> fits.stream()
                        .allMatch(fit ->
                                fit.stream().anyMatch(other -> other.cause().equals(change.cause()))))
                .toList();
        Stream<Symptom> first = certain.stream()
                .filter(change -> set.size() > 1 && change.part() != RuleChange.Part.PRECISION)
                .map(change -> new Symptom(change.cause(), run -> goesFurther(List.of(change), List.of(), run)));
        Stream<Symptom> needed = certain.stream().map(change -> {
            List<RuleChange> others =
                    set.stream().filter(other -> !other.equals(change)).toList();
            return new Symptom(change.cause(), run -> goesFurther(set, others, run));
        });
        return Stream.concat(first, needed).toList();
    }

    private boolean goesFurther(List<RuleChange> more, List<RuleChange> fewer, SearchRun run) {
        int reached = extent(fewer, run);
        return reached != RuleMatch.ALL
                && extent(more, reached < run.trace().length ? run.cutAfter(reached + 1) : run) > reached;
    }

    private int extent(List<RuleChange> set, SearchRun run) {
        BestFirstRule rule = right.apply(run);
        for (RuleChange change : set) {
            rule = change.change().apply(rule, run);
        }
        return RuleMatch.extent(run, rule, withPaths);
    }
}
