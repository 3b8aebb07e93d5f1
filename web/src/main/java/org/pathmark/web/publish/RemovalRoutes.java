package org.pathmark.web.publish;

import static java.util.stream.Collectors.joining;
import static org.pathmark.db.generated.Tables.LMS_COLUMN;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.CourseState;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.Deadline;
import org.pathmark.course.grade.HiddenCaseVisibility;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Removals;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.page.Pages;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** Removing an assignment and bringing it back. Either moves other grades by the late days that it frees or spends. */
public record RemovalRoutes(Database database, CourseAssignments courseAssignments, StaffChanges changes) {
    private static final int MOST_NAMED = 50;

    public void addTo(RoutesConfig routes) {
        routes.post(Requested.ASSIGNMENT + "/remove", this::remove, Access.INSTRUCTOR);
        routes.post(Requested.ASSIGNMENT + "/restore", this::restore, Access.INSTRUCTOR);
    }

    private void remove(Context context) {
        Membership instructor = Caller.membership(context);
        CourseAssignment assignment = removed(context).orElse(null);
        if (assignment == null) {
            assignment = Requested.assignment(context, courseAssignments);
            change(context, assignment, true, ofRemoving(instructor, assignment));
        }
        Pages.go(context, instructor.path(), assignment.title() + " is removed.");
    }

    private void restore(Context context) {
        Membership instructor = Caller.membership(context);
        removed(context)
                .ifPresent(assignment -> change(context, assignment, false, ofRestoring(instructor, assignment)));
        CourseAssignment back = Requested.assignment(context, courseAssignments);
        Pages.go(context, instructor.path(), back.title() + " is back.");
    }

    private Optional<CourseAssignment> removed(Context context) {
        return CourseAssignments.removed(
                        database.reads(), Caller.membership(context).course())
                .stream()
                .filter(assignment -> assignment.id().equals(context.pathParam("id")))
                .findFirst();
    }

    private void change(Context context, CourseAssignment assignment, boolean removed, Preview further) {
        changes.make(
                Caller.membership(context),
                Confirmations.consent(context),
                (removed ? "Removed " : "Brought back ") + assignment.id(),
                further,
                edit -> new Removals(edit).set(assignment.id(), removed));
    }

    private Preview ofRemoving(Membership instructor, CourseAssignment assignment) {
        CourseState state = changes.currentState(instructor);
        List<CourseState.Student> working = state.students().stream()
                .filter(student -> state.inputs()
                        .transcript(student.id())
                        .find(assignment.id())
                        .filter(grade -> !grade.isNotStarted())
                        .isPresent())
                .toList();
        List<String> notes = new ArrayList<>();
        notes.add(
                assignment.title() + " would be gone from students' pages and the gradebook, until you bring it back.");
        notes.add(
                working.isEmpty()
                        ? "No student has any work in it."
                        : "It would hide the work of " + Words.count(working.size(), "student") + ": "
                                + working.stream()
                                        .limit(MOST_NAMED)
                                        .map(student -> student.name() + " (" + student.login() + ")")
                                        .collect(joining(", "))
                                + (working.size() > MOST_NAMED ? ", and the others whom its Grades tab lists" : "")
                                + ". Nothing is deleted, and any late days that they spent on it are given back.");
        if (database.reads()
                .fetchExists(
                        LMS_COLUMN,
                        LMS_COLUMN.COURSE_ID.eq(instructor.course()),
                        LMS_COLUMN.ASSIGNMENT_ID.eq(assignment.id()))) {
            notes.add(
                    "Its grades in the LMS would be cleared. The link and the column stay until you delete them there.");
        }
        return Preview.ofNotes(notes);
    }

    /** Its deadline may have passed while it was away, which reveals its hidden cases. */
    private Preview ofRestoring(Membership instructor, CourseAssignment assignment) {
        boolean shown = assignment.hasHiddenPoints()
                && !new HiddenCaseVisibility(database.reads(), instructor, database.now()).covers(assignment);
        boolean closed =
                Deadline.of(assignment.rules(), List.of(), instructor.zone()).isClosedAt(database.now());
        return new Preview(
                List.of(),
                Preview.revealing(shown ? List.of(assignment) : List.of()).reveals(),
                List.of(assignment.title() + " would be back with its rules and all of its work, and would count again."
                        + (closed ? " Its closing time has passed." : "")));
    }
}
