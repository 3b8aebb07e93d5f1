package org.pathmark.web.marking;

import io.javalin.config.RoutesConfig;
import io.javalin.http.Context;
import java.util.function.Consumer;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.Rubrics;
import org.pathmark.web.access.Access;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** Changes a part's rubric. */
public record RubricRoutes(Database database, CourseAssignments courseAssignments, StaffChanges changes) {
    public void addTo(RoutesConfig routes) {
        routes.post(Requested.ASSIGNMENT + "/rubrics/{part}", this::save, Access.STAFF);
    }

    private void save(Context context) {
        RequestedPart asked = RequestedPart.of(context, database.reads(), courseAssignments);
        String assignment = asked.courseAssignment().id();
        String part = asked.rubric().part();
        Form form = new Form(context);
        // The fields of a stale form cannot even be matched with the items.
        form.requireCurrent("the rubric", asked.rubric(), false);
        RubricForm wanted = RubricForm.read(form, asked.rubric());
        Consumer<Edit> change = edit -> {
            form.requireCurrent(
                    "the rubric",
                    CourseAssignments.in(edit, assignment).handMarking().require(part),
                    false);
            wanted.apply(new Rubrics(edit, assignment));
        };
        if (asked.pseudonyms().inUse()) {
            Confirmations.hideNames(context, asked.pseudonyms()::of);
        }
        Preview done = Preview.NOTHING;
        if (wanted.couldMoveGrades()) {
            done = changes.make(asked.staff(), Confirmations.consent(context), "Rubric of " + part, change);
        } else {
            asked.staff().edit(database, change);
        }
        Confirmations.finish(context, done, asked.overview());
    }
}
