package org.pathmark.web.gradebook;

import java.io.IOException;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.stream.Stream;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.submission.Failures;
import org.pathmark.key.Case;
import org.pathmark.report.Verdict;
import org.pathmark.web.page.ListQuery;

/**
 * How each student's counted upload did on each case of an assignment.
 *
 * @param cases today's, and then any others that a counted upload ran
 * @param runs by submission
 */
public record CaseTable(
        CourseAssignment courseAssignment, List<String> cases, Map<Long, RunCases> runs, CaseChanges changes) {
    public static final String NOT_RUN = "not run";

    /** One student on one case. */
    public record Cell(Verdict verdict, double score) {}

    static CaseTable read(
            Gradebooks books, CourseAssignments courseAssignments, Gradebook book, CourseAssignment courseAssignment)
            throws IOException {
        List<SubmissionSummary> counted = book.counted(courseAssignment);
        CaseChanges changes = CaseChanges.of(books, courseAssignments, courseAssignment, counted);
        return new CaseTable(
                courseAssignment,
                Stream.concat(
                                courseAssignments.published(courseAssignment).key().cases().stream()
                                        .map(Case::id),
                                changes.dropped().stream())
                        .toList(),
                books.cases(counted),
                changes);
    }

    public CaseLabels labels() {
        return CaseLabels.of(runs);
    }

    private Optional<RunCases> run(Gradebook.Row row) {
        return Optional.ofNullable(row.on(courseAssignment).counted())
                .map(scored -> runs.get(scored.upload().id()));
    }

    private Optional<Failures> failures(Gradebook.Row row) {
        return run(row).map(RunCases::failures);
    }

    /** Returns a cell, unless nothing counts or what counts did not run the case. */
    public Optional<Cell> cell(Gradebook.Row row, String id) {
        return failures(row)
                .flatMap(failed -> failed.of(id))
                .map(miss -> new Cell(miss.verdict(), miss.score()))
                .or(() -> run(row).map(run -> run.ran().cases().get(id))
                        .map(worth -> new Cell(Verdict.PASSED, worth.hundredths() / 100.0)));
    }

    /** Returns a cell as a spreadsheet has it: its points, {@link #NOT_RUN}, or nothing if no upload counts. */
    public String text(Gradebook.Row row, String id) {
        return cell(row, id)
                .map(cell -> Show.points(cell.score()))
                .orElseGet(() -> run(row).isPresent() ? NOT_RUN : "");
    }

    /** Tells whether a row has the failed case and the diagnosis that an address asks for. As in Insights, an excused student has neither. */
    boolean isFoundBy(Gradebook.Row row, ListQuery query) {
        String failed = query.get("failed");
        String diagnosis = query.get("diagnosis");
        if (row.on(courseAssignment).work().isExcused()) {
            return failed.isEmpty() && diagnosis.isEmpty();
        }
        return (failed.isEmpty() || failures(row).flatMap(all -> all.of(failed)).isPresent())
                && (diagnosis.isEmpty()
                        || failures(row)
                                .filter(all -> all.hints().containsKey(diagnosis))
                                .isPresent());
    }
}
