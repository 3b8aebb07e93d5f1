package org.pathmark.web.access;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.primitives.Longs;
import io.javalin.http.NotFoundResponse;
import java.time.ZoneId;
import java.util.List;
import java.util.Map;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.db.Courses;
import org.pathmark.db.Role;
import org.pathmark.db.generated.tables.records.CourseRecord;

/** Finds the courses that someone belongs to. To anyone else, a course does not exist. */
public record Memberships(DSLContext sql) {
    public List<Membership> of(Viewer viewer) {
        return find(viewer, DSL.noCondition());
    }

    /** Returns the membership of the course that a path's {@code course} or {@code submission} names. */
    Membership named(Viewer viewer, Map<String, String> path) {
        String submission = path.get("submission");
        Condition course = submission == null
                ? COURSE.ID.eq(path.get("course"))
                : COURSE.ID.eq(DSL.select(SUBMISSION.COURSE_ID)
                        .from(SUBMISSION)
                        .where(SUBMISSION.ID.eq(Longs.tryParse(submission))));
        return find(viewer, course).stream()
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse(
                        submission == null ? "You are in no such course." : "You have no such submission."));
    }

    /** Returns the standing in a course of the server's own chores, which read as staff and never write. */
    public Membership ofTheServer(String course) {
        CourseRecord row = sql.fetchSingle(COURSE, COURSE.ID.eq(course));
        return new Membership(
                new Viewer(0, "", "Pathmark", false),
                course,
                new Courses.Settings(row.getTitle(), ZoneId.of(row.getTimeZone()), row.getLateDays()),
                Role.TA);
    }

    private List<Membership> find(Viewer viewer, Condition condition) {
        return sql.select(COURSE.ID, COURSE.TITLE, COURSE.TIME_ZONE, COURSE.LATE_DAYS, ENROLLMENT.ROLE)
                .from(ENROLLMENT)
                .join(COURSE)
                .on(COURSE.ID.eq(ENROLLMENT.COURSE_ID))
                .where(ENROLLMENT.ACCOUNT_ID.eq(viewer.id()), ENROLLMENT.DROPPED.isFalse(), condition)
                .orderBy(COURSE.TITLE)
                .fetch(row -> new Membership(
                        viewer,
                        row.value1(),
                        new Courses.Settings(row.value2(), ZoneId.of(row.value3()), row.value4()),
                        Role.valueOf(row.value5())));
    }
}
