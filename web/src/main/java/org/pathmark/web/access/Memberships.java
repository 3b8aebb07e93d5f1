package org.pathmark.web.access;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import io.javalin.http.Context;
import io.javalin.http.NotFoundResponse;
import java.util.List;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.pathmark.db.Role;

/** Finds the courses that someone belongs to. To anyone else, a course does not exist. */
public record Memberships(DSLContext sql) {
    public List<Membership> of(Viewer viewer) {
        return find(viewer, DSL.noCondition());
    }

    /** Returns the caller's membership of the course that the path names. */
    public Membership require(Context context) {
        return find(Viewer.of(context), context.pathParam("course"))
                .orElseThrow(() -> new NotFoundResponse("You are in no such course."));
    }

    public Optional<Membership> find(Viewer viewer, String course) {
        return find(viewer, COURSE.ID.eq(course)).stream().findFirst();
    }

    private List<Membership> find(Viewer viewer, Condition condition) {
        return sql.select(COURSE.ID, COURSE.TITLE, ENROLLMENT.ROLE)
                .from(ENROLLMENT)
                .join(COURSE)
                .on(COURSE.ID.eq(ENROLLMENT.COURSE_ID))
                .where(ENROLLMENT.ACCOUNT_ID.eq(viewer.id()), condition)
                .orderBy(COURSE.TITLE)
                .fetch(row -> new Membership(viewer, row.value1(), row.value2(), Role.valueOf(row.value3())));
    }
}
