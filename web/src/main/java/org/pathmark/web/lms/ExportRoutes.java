package org.pathmark.web.lms;

import static java.util.stream.Collectors.toSet;

import com.google.common.hash.Hashing;
import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.ConflictResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.math.BigDecimal;
import java.util.Collections;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Fingerprint;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.GradeInputs;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.Role;
import org.pathmark.lms.ClassList;
import org.pathmark.lms.RosterMatcher;
import org.pathmark.lms.ScoreColumn;
import org.pathmark.report.Status;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.roster.SentTables;

/** Fills one column of the instructor's own LMS export. */
public record ExportRoutes(
        Pages pages, Database database, CourseAssignments courseAssignments, GradeInputsCache inputsCache) {
    /** The page with both ways of exchanging files. */
    public record View(Membership member, CourseAssignment courseAssignment, List<StagedDownload> downloads) {}

    /** What the file would hold. There is no result until a column is chosen. */
    public record ExportView(
            List<ScoreColumn> columns,
            @Nullable ScoreColumn chosen,
            ScoreColumn.@Nullable Filled filled,
            CourseAssignment courseAssignment) {
        /** Returns what the form sends back, to say that it has seen just this. */
        public String digest() {
            return filled == null
                    ? ""
                    : Fingerprint.of(List.of(Hashing.sha256().hashBytes(filled.content()), filled.notes()));
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get(Requested.ASSIGNMENT + "/lms", this::show, Access.INSTRUCTOR);
        routes.post(
                Requested.ASSIGNMENT + "/lms/preview",
                context -> pages.fragment(context, "lms/preview", preview(context)),
                Access.INSTRUCTOR);
        routes.post(Requested.ASSIGNMENT + "/lms/export", this::export, Access.INSTRUCTOR);
    }

    private void show(Context context) {
        Membership member = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        pages.render(
                context,
                "lms/exchange",
                courseAssignment.title() + ": LMS",
                new View(member, courseAssignment, StagedDownload.waiting(database.reads(), member)));
    }

    private ExportView preview(Context context) throws IOException {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        ClassList list = SentTables.toFillIn(context);
        List<ScoreColumn> columns = ScoreColumn.all(list);
        Optional<ScoreColumn> named = ScoreColumn.named(list, courseAssignment.title(), courseAssignment.id());
        ScoreColumn chosen = columns.stream()
                .filter(column -> column.heading().equals(context.formParam("column")))
                .findFirst()
                .or(() -> named)
                .orElse(null);
        if (chosen == null) {
            return new ExportView(columns, null, null, courseAssignment);
        }
        boolean zeros = new Form(context).isTicked("zeros");
        GradeInputs inputs = inputsCache.ofClass(database.reads(), Caller.membership(context));
        Set<Long> staged = StagedDownload.waiting(database.reads(), Caller.membership(context)).stream()
                .filter(download -> download.assignment().equals(courseAssignment.id()))
                .flatMap(download -> download.uploads().stream())
                .map(SubmissionSummary::author)
                .collect(toSet());
        RosterMatcher<Person> people =
                new RosterMatcher<>(new People(database.reads(), courseAssignment.course()).all(), Person::identity);
        return new ExportView(
                columns,
                chosen,
                chosen.fill(
                        people,
                        person -> person.place().isActive(Role.STUDENT)
                                ? score(inputs.transcript(person.id()).on(courseAssignment.id()), zeros, staged)
                                : Optional.empty()),
                courseAssignment);
    }

    /** Work that could still come in never gets a zero, and a grade that may be about to change is not written. */
    private Optional<ScoreColumn.ExportedGrade> score(Grade grade, boolean zeros, Set<Long> staged) {
        double outOf = grade.courseAssignment().maxScore();
        String doubt = doubt(grade, staged);
        if (grade.work().isExcused() || !doubt.isEmpty()) {
            return Optional.of(new ScoreColumn.ExportedGrade(null, outOf, doubt));
        }
        boolean settled = grade.work().deadline().isClosedAt(database.now())
                && grade.work().uploads().stream().noneMatch(upload -> upload.status() == Status.ERROR);
        return grade.points()
                .or(() -> Optional.of(BigDecimal.ZERO).filter(zero -> zeros && settled))
                .map(points -> new ScoreColumn.ExportedGrade(points, outOf));
    }

    private static String doubt(Grade grade, Set<Long> staged) {
        if (grade.work().override() != null) {
            return "";
        } else if (grade.isPending()) {
            return "has an upload that is still being graded.";
        } else if (grade.isUnmarked()) {
            return "has a part that is not marked yet.";
        } else if (grade.isChangedSinceMarking()) {
            return "has work that has changed since it was marked.";
        } else if (!Collections.disjoint(grade.work().team(), staged)) {
            return "has a file in a download that is staged, and not yet applied.";
        }
        return grade.latest()
                .filter(scored -> scored.upload().status() == Status.ERROR)
                .map(scored -> "has an upload on which the grader failed. It is at the desk.")
                .orElse("");
    }

    private void export(Context context) throws IOException {
        ExportView preview = preview(context);
        if (preview.chosen() == null || preview.filled() == null) {
            throw new BadRequestResponse("Choose the column to fill in.");
        }
        String seen = context.formParam("digest");
        if (seen == null ? !preview.filled().replaced().isEmpty() : !seen.equals(preview.digest())) {
            throw new ConflictResponse(
                    "No file was made, since it would differ from what its preview showed. Go back, and choose the file again.");
        }
        Pages.download(
                context,
                "filled-" + preview.chosen().list().sheet().file().name(),
                "application/octet-stream",
                preview.filled().content());
    }
}
