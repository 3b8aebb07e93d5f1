package org.pathmark.web.marks;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.io.IOException;
import java.util.stream.Stream;
import org.pathmark.course.Show;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.marks.MarkChanges;
import org.pathmark.course.people.Membership;
import org.pathmark.lms.ClassList;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;
import org.pathmark.web.roster.SentTables;

/** An assignment's marks as a table: the file to fill in, and its import. */
public record MarkTableRoutes(CourseAssignments courseAssignments, Gradebooks books, StaffChanges changes) {
    public void addTo(RoutesConfig routes) {
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.get(root + Requested.ASSIGNMENT + "/marks.csv", this::export, Access.STAFF);
            routes.post(root + Requested.ASSIGNMENT + "/marks/import", this::importTable, Access.STAFF);
        }
    }

    private void export(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        Gradebook.send(
                context,
                courseAssignment.id() + "-marks",
                courseAssignment.handMarking().requireParts().stream()
                        .flatMap(rubric -> Stream.of(rubric.part(), rubric.part() + " comment")),
                books.read(Caller.membership(context)).rows().stream()
                        .map(row -> Stream.concat(
                                        Gradebook.identity(row.person()),
                                        row.on(courseAssignment).parts().stream()
                                                .flatMap(part -> Stream.of(
                                                        Show.points(part.score().orElse(null)), part.comment())))
                                .toList()));
    }

    private void importTable(Context context) throws IOException {
        Membership staff = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        ClassList table =
                SentTables.classList(context, "file").orElseThrow(() -> new BadRequestResponse("Choose a file."));
        MarkImport plan = MarkImport.of(table, books.read(staff), courseAssignment);
        Preview done = changes.make(
                staff,
                Confirmations.consent(context),
                "Marks imported",
                Preview.ofNotes(plan.notes()),
                edit -> plan.apply(
                        new MarkChanges(edit, staff, courseAssignment.id()),
                        changes.inputsCache().ofClass(edit.sql(), staff)));
        Confirmations.finish(
                context,
                done,
                courseAssignment.path() + "/marking",
                Words.count(plan.changes().size(), "mark") + " saved.");
    }
}
