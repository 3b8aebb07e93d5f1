package org.pathmark.web.gradebook;

import java.io.IOException;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.pathmark.report.Verdict;
import org.pathmark.web.grade.Sent;
import org.pathmark.web.offering.Offering;
import org.pathmark.web.offering.Offerings;
import org.pathmark.web.page.Query;
import org.pathmark.web.submission.Failures;

/**
 * How each student's counted upload did on each case of an assignment.
 *
 * @param worth of each case, in each edition that some counted upload was graded with
 */
public record CaseTable(
        Offering offering, List<String> cases, Map<Integer, Map<String, Double>> worth, Map<Long, Failures> failures) {
    /** One student on one case. */
    public record Cell(Verdict verdict, double score) {}

    static CaseTable read(Gradebooks books, Offerings offerings, Gradebook book, Offering offering) throws IOException {
        List<Sent> counted = book.counted(offering);
        SortedMap<Integer, Map<String, Double>> worth = new TreeMap<>(Comparator.reverseOrder());
        for (int edition : Stream.concat(
                        Stream.of(offering.current().number()), counted.stream().map(Sent::edition))
                .distinct()
                .toList()) {
            Map<String, Double> cases = new LinkedHashMap<>();
            offerings
                    .published(offering.course(), offering.id(), edition)
                    .key()
                    .cases()
                    .forEach(subject -> cases.put(subject.id(), subject.hundredths() / 100.0));
            worth.put(edition, cases);
        }
        return new CaseTable(
                offering,
                worth.values().stream()
                        .flatMap(cases -> cases.keySet().stream())
                        .distinct()
                        .toList(),
                worth,
                books.failures(counted));
    }

    private Optional<Failures> failures(Gradebook.Row row) {
        return Optional.ofNullable(row.on(offering).counted())
                .map(mark -> failures.get(mark.upload().id()));
    }

    /** Returns a cell, unless nothing counts or its edition had no such case. */
    public Optional<Cell> cell(Gradebook.Row row, String id) {
        return failures(row)
                .flatMap(failed -> failed.of(id))
                .map(miss -> new Cell(miss.verdict(), miss.score()))
                .or(() -> Optional.ofNullable(row.on(offering).counted())
                        .map(mark -> worth.get(mark.upload().edition()))
                        .map(cases -> cases.get(id))
                        .map(points -> new Cell(Verdict.PASSED, points)));
    }

    /** Tells whether a row has the failed case and the diagnosis that an address asks for. */
    boolean isFoundBy(Gradebook.Row row, Query query) {
        String failed = query.get("failed");
        String diagnosis = query.get("diagnosis");
        return (failed.isEmpty() || failures(row).flatMap(all -> all.of(failed)).isPresent())
                && (diagnosis.isEmpty()
                        || failures(row)
                                .filter(all -> all.hints().containsKey(diagnosis))
                                .isPresent());
    }
}
