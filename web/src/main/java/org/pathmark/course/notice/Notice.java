package org.pathmark.course.notice;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import java.time.Instant;
import java.util.List;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.Notices;

/**
 * Something that one person has yet to read.
 *
 * @param title the assignment's
 * @param submission the upload that a remark is on, or null for a grade or a mark
 * @param inSource whether it is of a comment on a line
 */
public record Notice(
        long id,
        Notices.Kind kind,
        String course,
        String assignment,
        String title,
        @Nullable Long submission,
        boolean inSource) {

    /** Reads those that their reader may know of, newest first. */
    public static List<Notice> where(DSLContext sql, Instant now, Condition which) {
        return sql.select(
                        NOTICE.ID,
                        NOTICE.KIND,
                        NOTICE.COURSE_ID,
                        NOTICE.ASSIGNMENT_ID,
                        ASSIGNMENT.TITLE,
                        REMARK.SUBMISSION_ID,
                        REMARK.PLACE)
                .from(NOTICE)
                .join(ENROLLMENT)
                .on(ENROLLMENT.COURSE_ID.eq(NOTICE.COURSE_ID), ENROLLMENT.ACCOUNT_ID.eq(NOTICE.ACCOUNT_ID))
                .join(ASSIGNMENT)
                .on(ASSIGNMENT.COURSE_ID.eq(NOTICE.COURSE_ID), ASSIGNMENT.ID.eq(NOTICE.ASSIGNMENT_ID))
                .leftJoin(REMARK)
                .on(REMARK.ID.eq(NOTICE.REMARK_ID))
                .leftJoin(SUBMISSION)
                .on(SUBMISSION.ID.eq(REMARK.SUBMISSION_ID))
                .where(which, Notices.areShownAt(now))
                .orderBy(NOTICE.ID.desc())
                .fetch(row -> new Notice(
                        row.value1(),
                        Notices.Kind.valueOf(row.value2()),
                        row.value3(),
                        row.value4(),
                        row.value5(),
                        row.value6(),
                        row.value7() != null && !row.value7().isEmpty()));
    }

    public boolean isRequest() {
        return kind == Notices.Kind.REQUEST;
    }

    public boolean isOnUpload(long upload) {
        return submission != null && submission == upload;
    }

    /** Tells whether it is of the grade or the marks on an assignment. */
    public boolean isOnGrade(String id) {
        return submission == null && assignment.equals(id);
    }

    /** Returns the page that shows what has happened. */
    String path() {
        String page = "/courses/" + course + "/assignments/" + assignment;
        return switch (kind) {
            case REQUEST -> "/courses/" + course + "/desk";
            case COMMENT, ANSWER -> "/submissions/" + submission + "#remarks";
            case GRADE -> page;
            case RELEASE, MARK -> page + "#marks";
        };
    }
}
