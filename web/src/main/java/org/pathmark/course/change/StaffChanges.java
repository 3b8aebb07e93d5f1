package org.pathmark.course.change;

import java.util.function.BiConsumer;
import java.util.function.Consumer;
import org.pathmark.course.grade.GradeInputsCache;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.Memberships;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;

/**
 * Makes every change by staff that could move a grade or reveal hidden cases. The change is carried out, its effect is
 * read from the grades themselves, and it is rolled back unless its sender has agreed to that effect.
 */
public record StaffChanges(Database database, GradeInputsCache inputsCache) {

    /** Makes a change, and returns what it did. {@code what} names it in the audit log. */
    public Preview make(Membership staff, Consent consent, String what, Consumer<Edit> change) {
        return make(staff, consent, what, Preview.NOTHING, change);
    }

    /** Takes any further effects, which the caller knows of and the grades do not show. */
    public Preview make(Membership staff, Consent consent, String what, Preview further, Consumer<Edit> change) {
        return make(staff, consent, what, further, change, (edit, preview) -> {});
    }

    /** Takes a last step too, which is told the effect and shares the transaction. */
    public Preview make(
            Membership staff,
            Consent consent,
            String what,
            Preview further,
            Consumer<Edit> change,
            BiConsumer<Edit, Preview> last) {
        // Other writers wait for the transaction, so all that does not depend on the change is worked out before it.
        inputsCache.ofClass(database.reads(), staff).workOutAll();
        return database.editAndGet(staff.course(), staff.viewer().id(), edit -> {
            Memberships course = new Memberships(edit.sql());
            Membership then = course.ofTheServer(edit.course());
            GradeInputsCache.Checkpoint checkpoint = inputsCache.checkpoint(edit.sql(), then);
            CourseState before = CourseState.of(edit.sql(), then, checkpoint.inputs(), edit.now());
            change.accept(edit);
            Membership now = course.ofTheServer(edit.course());
            CourseState after =
                    CourseState.of(edit.sql(), now, checkpoint.again().apply(now), edit.now());
            Preview preview = Preview.between(before, after).plus(further);
            consent.require(preview);
            preview.moves()
                    .forEach(move -> edit.log(
                            move.assignment(),
                            move.student().id(),
                            what + ". grade: " + move.before() + " → " + move.after()));
            new ChangeNotices(before, after).write(edit);
            last.accept(edit, preview);
            return preview;
        });
    }

    /** Returns what a change would do, and does not make it. */
    public Preview preview(Membership staff, Preview further, Consumer<Edit> change) {
        try {
            return make(staff, Consent.NONE, "", further, change);
        } catch (Unconfirmed always) {
            return always.preview();
        }
    }

    public CourseState currentState(Membership staff) {
        return CourseState.of(database.reads(), staff, inputsCache.ofClass(database.reads(), staff), database.now());
    }
}
