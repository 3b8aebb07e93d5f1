package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.REMARK;
import static org.pathmark.db.generated.Tables.SUBMISSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import java.time.Instant;
import java.util.Collection;
import org.jooq.Condition;
import org.jooq.Field;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;

/** Writes notices, in the transaction of their cause. */
public record Notices(Edit edit) {
    /** What has happened. Staff are told of requests, and students of the rest. */
    public enum Kind {
        COMMENT,
        REQUEST,
        ANSWER,
        GRADE,
        /** An assignment's marks have been released. */
        RELEASE,
        /** A released mark, or its comment, has changed. */
        MARK
    }

    private static final Condition STUDENT = ENROLLMENT.ROLE.eq(Role.STUDENT.name());

    /** Tells students of their grade or marks on an assignment. An unread notice of the same kind stands for this one too. */
    public void tell(Collection<Long> students, String assignment, Kind kind) {
        add(
                assignment,
                kind,
                null,
                ENROLLMENT
                        .ACCOUNT_ID
                        .in(students)
                        .andNotExists(DSL.selectOne()
                                .from(NOTICE)
                                .where(
                                        NOTICE.ACCOUNT_ID.eq(ENROLLMENT.ACCOUNT_ID),
                                        NOTICE.COURSE_ID.eq(edit.course()),
                                        NOTICE.ASSIGNMENT_ID.eq(assignment),
                                        NOTICE.KIND.eq(kind.name()))));
    }

    /** Takes back what was said of marks that students can no longer see. */
    public void withdrawMarks(String assignment) {
        edit.sql()
                .deleteFrom(NOTICE)
                .where(
                        NOTICE.COURSE_ID.eq(edit.course()),
                        NOTICE.ASSIGNMENT_ID.eq(assignment),
                        NOTICE.KIND.in(Kind.RELEASE.name(), Kind.MARK.name()))
                .execute();
    }

    void withdrawRemark(long remark) {
        edit.sql().deleteFrom(NOTICE).where(NOTICE.REMARK_ID.eq(remark)).execute();
    }

    /** Tells of a new remark. A request that has been answered is news to nobody. */
    void tellOfRemark(long remark, long submission, Kind kind) {
        if (kind == Kind.ANSWER) {
            edit.sql()
                    .deleteFrom(NOTICE)
                    .where(
                            NOTICE.KIND.eq(Kind.REQUEST.name()),
                            NOTICE.REMARK_ID.in(
                                    DSL.select(REMARK.ID).from(REMARK).where(REMARK.SUBMISSION_ID.eq(submission))))
                    .execute();
        }
        add(
                edit.sql().fetchSingle(SUBMISSION, SUBMISSION.ID.eq(submission)).getAssignmentId(),
                kind,
                remark,
                kind == Kind.REQUEST
                        ? ENROLLMENT.ACCOUNT_ID.ne(edit.actor())
                        : DSL.exists(DSL.selectOne()
                                .from(SUBMISSION)
                                .where(SUBMISSION.ID.eq(submission), isSharedBy(ENROLLMENT.ACCOUNT_ID))));
    }

    private void add(String assignment, Kind kind, @Nullable Long remark, Condition whom) {
        edit.sql()
                .insertInto(
                        NOTICE,
                        NOTICE.ACCOUNT_ID,
                        NOTICE.COURSE_ID,
                        NOTICE.ASSIGNMENT_ID,
                        NOTICE.KIND,
                        NOTICE.REMARK_ID,
                        NOTICE.MADE_AT)
                .select(DSL.select(
                                ENROLLMENT.ACCOUNT_ID,
                                ASSIGNMENT.COURSE_ID,
                                ASSIGNMENT.ID,
                                DSL.val(kind.name()),
                                DSL.val(remark, NOTICE.REMARK_ID),
                                DSL.val(edit.now(), NOTICE.MADE_AT))
                        .from(ENROLLMENT)
                        .join(ASSIGNMENT)
                        .on(ASSIGNMENT.COURSE_ID.eq(edit.course()), ASSIGNMENT.ID.eq(assignment))
                        .where(
                                ENROLLMENT.COURSE_ID.eq(edit.course()),
                                ENROLLMENT.DROPPED.isFalse(),
                                kind == Kind.REQUEST ? STUDENT.not() : isStudentOfReleased(edit.now()),
                                whom))
                .execute();
    }

    /**
     * Picks the notices that their reader may still know of, since roles, groups and dates change. The query joins each
     * to its enrollment and its assignment, and to its remark's submission if it has one.
     */
    public static Condition areShownAt(Instant now) {
        Condition request = NOTICE.KIND.eq(Kind.REQUEST.name());
        Condition ownUpload = SUBMISSION
                .STATE
                .in(Submissions.State.TAKEN.name(), Submissions.State.OFFERED.name())
                .and(isSharedBy(NOTICE.ACCOUNT_ID));
        return DSL.and(
                ENROLLMENT.DROPPED.isFalse(),
                ASSIGNMENT.REMOVED.isFalse(),
                DSL.or(
                        request.andNot(STUDENT),
                        DSL.and(
                                request.not(),
                                isStudentOfReleased(now),
                                NOTICE.REMARK_ID.isNull().or(ownUpload))));
    }

    private static Condition isStudentOfReleased(Instant now) {
        return STUDENT.and(ASSIGNMENT.RELEASE_AT.isNull().or(ASSIGNMENT.RELEASE_AT.le(now)));
    }

    /** Picks the submissions that someone sent, or that their group did. */
    private static Condition isSharedBy(Field<Long> account) {
        var author = TEAM_MEMBER.as("author");
        return SUBMISSION
                .ACCOUNT_ID
                .eq(account)
                .orExists(DSL.selectOne()
                        .from(author)
                        .join(TEAM_MEMBER)
                        .on(
                                TEAM_MEMBER.COURSE_ID.eq(author.COURSE_ID),
                                TEAM_MEMBER.ASSIGNMENT_ID.eq(author.ASSIGNMENT_ID),
                                TEAM_MEMBER.TEAM.eq(author.TEAM))
                        .where(
                                author.COURSE_ID.eq(SUBMISSION.COURSE_ID),
                                author.ACCOUNT_ID.eq(SUBMISSION.ACCOUNT_ID),
                                author.ASSIGNMENT_ID.eq(SUBMISSION.ASSIGNMENT_ID),
                                TEAM_MEMBER.ACCOUNT_ID.eq(account)));
    }

    /** Ends notices that have been read. No page waits for the disk for this, or fails because it is full. */
    public static void read(Database database, Collection<Long> ids) {
        try {
            database.requireRoom();
        } catch (DiskFullException _) {
            return;
        }
        database.unsynced().deleteFrom(NOTICE).where(NOTICE.ID.in(ids)).execute();
    }
}
