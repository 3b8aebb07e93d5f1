package org.pathmark.db;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import org.jooq.DSLContext;

/** Writes courses and their people, inside a transaction. */
public record Courses(DSLContext sql) {
    public void create(String id, String title, long secret) {
        sql.insertInto(COURSE)
                .set(COURSE.ID, id)
                .set(COURSE.TITLE, title)
                .set(COURSE.SECRET, secret)
                .execute();
    }

    public void enroll(String course, long account, Role role) {
        sql.insertInto(ENROLLMENT)
                .set(ENROLLMENT.COURSE_ID, course)
                .set(ENROLLMENT.ACCOUNT_ID, account)
                .set(ENROLLMENT.ROLE, role.name())
                .execute();
    }
}
