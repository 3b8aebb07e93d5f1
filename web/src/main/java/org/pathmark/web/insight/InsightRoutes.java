package org.pathmark.web.insight;

import com.google.common.math.Quantiles;
import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.time.Instant;
import java.util.List;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.gradebook.CaseChanges;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;

/** One assignment at a glance, for staff. */
public record InsightRoutes(Pages pages, Database database, CourseAssignments courseAssignments, Gradebooks books) {
    /**
     * The page. The chart is null while there is no upload.
     *
     * @param students how many are not excused
     * @param grades those that lack no mark
     * @param automatic what the counted uploads are worth, which only parts marked by hand make worth showing apart
     */
    public record View(
            Membership member,
            CommonFailures failing,
            int students,
            int excused,
            Scores grades,
            Scores automatic,
            long unmarked,
            CaseChanges changes,
            @Nullable Histogram arrivals,
            List<Person> notStarted,
            List<Person> stuck) {}

    /** Some students' points. */
    public record Scores(List<Double> points, double outOf) {
        static Scores of(Stream<BigDecimal> points, double outOf) {
            return new Scores(points.map(BigDecimal::doubleValue).toList(), outOf);
        }

        public String median() {
            return points.isEmpty() ? "None" : Show.points(Quantiles.median().compute(points));
        }

        public Histogram chart() {
            return Histogram.ofGrades(points, outOf);
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get(Requested.ASSIGNMENT + "/insights", this::show, Access.STAFF);
    }

    private void show(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Gradebook all = books.read(staff);
        Gradebook book = all.withoutExcused(courseAssignment);
        CaseChanges changes =
                CaseChanges.of(books, courseAssignments, courseAssignment, book.counted(courseAssignment));
        List<Instant> times = book.grades(courseAssignment)
                .flatMap(grade -> grade.work().uploads().stream())
                .distinct()
                .map(SubmissionSummary::at)
                .toList();
        Function<Predicate<Grade>, List<Person>> who = test -> book.rows().stream()
                .filter(row -> test.test(row.on(courseAssignment)))
                .map(Gradebook.Row::person)
                .toList();
        pages.render(
                context,
                "insight/page",
                courseAssignment.title() + ": insights",
                new View(
                        staff,
                        CommonFailures.of(books, book, courseAssignment, changes.dropped()),
                        book.rows().size(),
                        all.rows().size() - book.rows().size(),
                        Scores.of(
                                book.grades(courseAssignment)
                                        .filter(grade -> !grade.isUnmarked())
                                        .flatMap(grade -> grade.points().stream()),
                                courseAssignment.maxScore()),
                        Scores.of(
                                book.grades(courseAssignment)
                                        .flatMap(grade -> Stream.ofNullable(grade.counted()))
                                        .map(ScoredUpload::net),
                                courseAssignment.current().maxScore()),
                        book.grades(courseAssignment).filter(Grade::isUnmarked).count(),
                        changes,
                        times.isEmpty()
                                ? null
                                : Histogram.ofTimes(
                                        times,
                                        staff.zone(),
                                        courseAssignment.rules().due()),
                        who.apply(Grade::isNotStarted),
                        who.apply(Grade::isStuck)));
    }
}
