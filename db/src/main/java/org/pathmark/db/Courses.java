package org.pathmark.db;

import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import java.time.Instant;
import java.time.ZoneId;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.CourseRecord;

/** Writes a course's own settings. */
public record Courses(Edit edit) {
    /** What an instructor sets for the whole course. */
    public record Settings(String title, ZoneId zone, int lateDays) {}

    /** Makes a course, and returns the edit in which to fill it. */
    public static Edit create(DSLContext sql, String id, Settings settings, long actor, Instant now) {
        sql.executeInsert(
                new CourseRecord(id, settings.title(), settings.zone().getId(), settings.lateDays(), null, false));

        Edit edit = Edit.begin(sql, id, actor, now);
        edit.log(null, null, "Made the course");
        return edit;
    }

    public void set(Settings settings) {
        CourseRecord course = edit.sql().fetchSingle(COURSE, COURSE.ID.eq(edit.course()));
        course.setTitle(settings.title());
        course.setTimeZone(settings.zone().getId());
        course.setLateDays(settings.lateDays());
        edit.store(course, null, null, "Course settings");
    }

    /** Puts someone on the course's leaderboards, or takes them off. */
    public void setNickname(long account, @Nullable String nickname) {
        edit.sql()
                .update(ENROLLMENT)
                .set(ENROLLMENT.NICKNAME, nickname)
                .where(ENROLLMENT.COURSE_ID.eq(edit.course()), ENROLLMENT.ACCOUNT_ID.eq(account))
                .execute();
    }

    public void setJoinCode(@Nullable String code) {
        edit.sql()
                .update(COURSE)
                .set(COURSE.JOIN_CODE, code)
                .where(COURSE.ID.eq(edit.course()))
                .execute();
        edit.log(null, null, code == null ? "Turned the join code off" : "Made a new join code");
    }

    public void setArchived(boolean archived) {
        if (edit.sql()
                        .update(COURSE)
                        .set(COURSE.ARCHIVED, archived)
                        .where(COURSE.ID.eq(edit.course()), COURSE.ARCHIVED.ne(archived))
                        .execute()
                > 0) {
            edit.log(null, null, archived ? "Archived the course" : "Brought the course back from the archive");
        }
    }
}
