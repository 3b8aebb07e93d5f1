package org.pathmark.grading;

import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Report;

/**
 * The cases to run.
 *
 * @param earlier the results that a rerun follows, by id
 * @param round how many reruns came before, counting this one
 */
public record Selection(Predicate<String> ids, Map<String, CaseResult> earlier, int round) {
    public static Selection all() {
        return matching(id -> true);
    }

    public static Selection matching(Predicate<String> ids) {
        return new Selection(ids, Map.of(), 0);
    }

    public static Selection failuresOf(Report report, int round) {
        Map<String, CaseResult> failed =
                report.failures().stream().collect(Collectors.toMap(CaseResult::id, result -> result));
        return new Selection(failed::containsKey, failed, round);
    }

    /** Returns the checks that hold a selected case, the visible ones first. */
    public List<Check> checks(Key key) {
        return key.checks().stream()
                .filter(check -> check.cases().stream().map(Case::id).anyMatch(ids))
                .sorted(Comparator.comparing(Check::hidden))
                .toList();
    }

    Optional<Diagnosis> earlierDiagnosis(Case subject) {
        return Optional.ofNullable(earlier.get(subject.id())).map(CaseResult::diagnosis);
    }

    List<Integer> tally(Case subject) {
        CaseResult result = earlier.get(subject.id());
        return result == null ? List.of() : result.tally();
    }
}
