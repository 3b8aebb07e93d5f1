package org.pathmark.course.people;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.ZoneId;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.db.Courses;
import org.pathmark.db.Role;
import org.pathmark.db.generated.tables.records.CourseRecord;

/** Finds the courses that someone belongs to. To anyone else, a course does not exist. */
public record Memberships(DSLContext sql) {
    public List<Membership> of(Viewer viewer) {
        return find(viewer, DSL.noCondition());
    }

    public Membership inCourse(Viewer viewer, String course) {
        return require(viewer, COURSE.ID.eq(course), "You are in no such course.");
    }

    /** Returns the membership of the course that a submission was sent to. A null id is no submission's. */
    public Membership inCourseOf(Viewer viewer, @Nullable Long submission) {
        return require(
                viewer,
                COURSE.ID.eq(DSL.select(SUBMISSION.COURSE_ID).from(SUBMISSION).where(SUBMISSION.ID.eq(submission))),
                "You have no such submission.");
    }

    private Membership require(Viewer viewer, Condition course, String otherwise) {
        return find(viewer, course).stream()
                .findFirst()
                .orElseThrow(() -> new RefusedException(Reason.NOT_FOUND, otherwise));
    }

    /** Returns the membership of the server's own background work, which reads as staff and never writes. */
    public Membership ofTheServer(String course) {
        CourseRecord row = sql.fetchSingle(COURSE, COURSE.ID.eq(course));
        return new Membership(
                new Viewer(0, "", "Pathmark", false),
                course,
                new Courses.Settings(row.getTitle(), ZoneId.of(row.getTimeZone()), row.getLateDays()),
                Role.TA,
                row.getArchived());
    }

    private List<Membership> find(Viewer viewer, Condition condition) {
        return sql.select(COURSE.ID, COURSE.TITLE, COURSE.TIME_ZONE, COURSE.LATE_DAYS, ENROLLMENT.ROLE, COURSE.ARCHIVED)
                .from(ENROLLMENT)
                .join(COURSE)
                .on(COURSE.ID.eq(ENROLLMENT.COURSE_ID))
                .where(ENROLLMENT.ACCOUNT_ID.eq(viewer.id()), ENROLLMENT.DROPPED.isFalse(), condition)
                .orderBy(COURSE.TITLE)
                .fetch(row -> new Membership(
                        viewer,
                        row.value1(),
                        new Courses.Settings(row.value2(), ZoneId.of(row.value3()), row.value4()),
                        Role.valueOf(row.value5()),
                        row.value6()));
    }
}
