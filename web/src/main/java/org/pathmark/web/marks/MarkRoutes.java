package org.pathmark.web.marks;

import io.javalin.config.RoutesConfig;
import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.assignment.CourseAssignments;
import org.pathmark.course.assignment.Rubric;
import org.pathmark.course.change.Preview;
import org.pathmark.course.change.StaffChanges;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.MarkedPart;
import org.pathmark.course.marks.MarkChanges;
import org.pathmark.course.people.Membership;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.db.Database;
import org.pathmark.db.Mark;
import org.pathmark.db.Policies;
import org.pathmark.db.Role;
import org.pathmark.report.Words;
import org.pathmark.web.access.Access;
import org.pathmark.web.access.Caller;
import org.pathmark.web.access.ServerAddress;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.page.Form;
import org.pathmark.web.page.Requested;
import org.pathmark.web.preview.Confirmations;

/** Marks through the API, and their release to students. */
public record MarkRoutes(
        Database database, CourseAssignments courseAssignments, Gradebooks books, StaffChanges changes) {
    /**
     * One part of one student's work.
     *
     * @param id of the mark, which is new with each change, or 0 while it is unmarked
     * @param score before any penalty
     * @param changed whether the work has changed since it was marked
     */
    public record MarkEntry(
            long person,
            String item,
            long id,
            @Nullable BigDecimal score,
            double maxScore,
            BigDecimal penalty,
            List<String> rubric,
            String comment,
            boolean changed) {
        static MarkEntry of(long person, MarkedPart part) {
            return new MarkEntry(
                    person,
                    part.name(),
                    part.markId(),
                    part.score().orElse(null),
                    part.rubric().outOf(),
                    part.lateness().penaltyPercent(),
                    part.items().stream().map(Rubric.Item::label).toList(),
                    part.comment(),
                    part.changedSince());
        }
    }

    public void addTo(RoutesConfig routes) {
        routes.get("/api" + Requested.ASSIGNMENT + "/marks", this::list, Access.STAFF);
        routes.post("/api" + Requested.ASSIGNMENT + "/students/{person}/marks", this::mark, Access.STAFF);
        for (String root : ServerAddress.PAGE_AND_API) {
            routes.post(root + Requested.ASSIGNMENT + "/marks/release", this::release, Access.INSTRUCTOR);
        }
    }

    private void list(Context context) {
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        context.json(books.read(Caller.membership(context)).rows().stream()
                .flatMap(row -> row.on(courseAssignment).parts().stream()
                        .map(part -> MarkEntry.of(row.person().id(), part)))
                .toList());
    }

    private void mark(Context context) {
        Membership staff = Caller.membership(context);
        String assignment = Requested.assignment(context, courseAssignments).id();
        Person student = new People(database.reads(), staff.course()).require(Form.id(context, "person"));
        if (student.place().role() != Role.STUDENT) {
            throw new BadRequestResponse(student.name() + " is not a student, so has no grade.");
        }
        Form form = new Form(context);
        String item = form.text("item", "The item, which names the part,", Form.LINE);
        Double score = form.text("score", "The score", Form.LINE).equalsIgnoreCase("none")
                ? null
                : form.number("score", "The score", 0, 999);
        String comment = form.optionalText("comment", "The comment", MarkChanges.LONGEST_COMMENT);
        Integer replaces = form.whole("replaces", "The mark that it replaces", 0, Integer.MAX_VALUE);
        context.json(database.editAndGet(staff.course(), staff.viewer().id(), edit -> {
            MarkChanges marks = new MarkChanges(edit, staff, assignment);
            Grade grade = marks.grade(student.id());
            Rubric rubric = grade.courseAssignment().handMarking().require(item);
            MarkedPart part = grade.part(rubric);
            if (replaces != null) {
                marks.requireCurrent(part, replaces);
            }
            if (score == null) {
                marks.takeBack(student.id(), grade, part);
            } else {
                Mark.Entry entry =
                        Mark.Entry.ofScore(score, context.formParam("comment") == null ? part.comment() : comment);
                marks.give(student.id(), grade, part, entry, part.basis());
            }
            return MarkEntry.of(student.id(), marks.grade(student.id()).part(rubric));
        }));
    }

    private void release(Context context) {
        Membership staff = Caller.membership(context);
        CourseAssignment courseAssignment = Requested.assignment(context, courseAssignments);
        boolean release = new Form(context).yesOrNo("release");
        courseAssignment.handMarking().requireParts();
        Preview done = changes.make(
                staff,
                Confirmations.consent(context),
                "Marks",
                release && !courseAssignment.handMarking().released()
                        ? effectOfRelease(
                                books.read(staff).grades(courseAssignment).toList())
                        : Preview.NOTHING,
                edit -> new Policies(edit, courseAssignment.id()).releaseMarks(release));
        Confirmations.finish(
                context,
                done,
                courseAssignment.path() + "/marking",
                release ? "Students see their marks." : "Marks are kept from students.");
    }

    private static Preview effectOfRelease(List<Grade> grades) {
        long marked = grades.stream()
                .filter(grade -> grade.parts().stream().anyMatch(MarkedPart::isMarked))
                .count();
        long unmarked = grades.stream().filter(Grade::isUnmarked).count();
        long changed = grades.stream().filter(Grade::isChangedSinceMarking).count();
        List<String> notes = new ArrayList<>(
                List.of(Words.count(marked, "student") + " would see their marks and comments at once."));
        if (unmarked > 0) {
            notes.add("Not fully marked: " + Words.count(unmarked, "student")
                    + ". They would see each mark as it is given.");
        }
        if (changed > 0) {
            notes.add("Work has changed since it was marked: " + Words.count(changed, "student") + ".");
        }
        return Preview.ofNotes(notes);
    }
}
