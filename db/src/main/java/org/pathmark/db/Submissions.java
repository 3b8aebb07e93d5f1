package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;
import static org.pathmark.db.generated.Tables.TEAM_MEMBER;

import com.google.common.collect.Comparators;
import com.google.common.io.ByteSource;
import java.time.Instant;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.SubmissionRecord;
import org.pathmark.db.generated.tables.records.TeamMemberRecord;

/** Stores submissions. Each is queued in the transaction that makes it, so none is ever lost. */
public record Submissions(Database database, JobQueue queue) {
    /** Joins a submission to the run whose report stands. One that is staged or withdrawn has none. */
    public static final Condition STANDING = RUN.SUBMISSION_ID
            .eq(SUBMISSION.ID)
            .and(RUN.ROUND.eq(SUBMISSION.ROUND))
            .and(SUBMISSION.STATE.notIn(DSL.inline(State.STAGED.name()), DSL.inline(State.WITHDRAWN.name())));

    /** Whether an upload is part of its author's work. */
    public enum State {
        TAKEN,
        /** It costs more than its form said. It is graded when its author takes it, or has not withdrawn it in time. */
        OFFERED,
        /** It came in a download that has not been applied. */
        STAGED,
        WITHDRAWN
    }

    /** What is known of when an upload was sent. */
    public enum Timing {
        EXACT,
        /** An instructor gave the time for a download. */
        GIVEN,
        /** It came in a download with no time, and counts as sent when the class's work is due. */
        ON_TIME,
        /** The same, but the LMS marked it as late, so it counts as sent a minute after that. */
        LATE;

        /** Returns when something counts as sent, given when it was recorded and when the class's work is due. */
        public Instant timeOf(Instant at, @Nullable Instant due) {
            return switch (this) {
                case EXACT, GIVEN -> at;
                case ON_TIME -> due == null ? at : Comparators.min(at, due);
                case LATE -> due == null ? at : Comparators.min(at, due.plus(1, ChronoUnit.MINUTES));
            };
        }
    }

    /** Who sent an upload. */
    public enum Origin {
        STUDENT,
        /** Staff, trying a solution. It is part of nobody's grade, whatever role they have later. */
        TRIAL,
        /** Staff, from an LMS download, for a student. */
        DOWNLOAD
    }

    /** An upload on its way in. */
    public record Arrival(
            String course,
            String assignment,
            long account,
            Origin origin,
            String fileName,
            ByteSource content,
            Instant at,
            Attachments.Enclosed enclosed) {
        public Arrival(
                String course,
                String assignment,
                long account,
                Origin origin,
                String fileName,
                ByteSource content,
                Instant at) {
            this(course, assignment, account, origin, fileName, content, at, Attachments.Enclosed.NONE);
        }

        public Arrival with(Attachments.Enclosed files) {
            return new Arrival(course, assignment, account, origin, fileName, content, at, files);
        }
    }

    /** Stores an upload that no rule limits. */
    public long accept(Arrival arrival) {
        return accept(arrival, Long.MAX_VALUE, sql -> State.TAKEN);
    }

    /**
     * Returns the new submission's id, once it and its job are on disk.
     *
     * @param known the last submission that its sender knew of. If they have sent the same file since, this is a
     *     repeat, and gets that one's id
     * @param admission says how the upload is taken, or throws to refuse it. It has the last word while no other upload
     *     by the same student or their group can get in
     */
    public long accept(Arrival arrival, long known, Function<DSLContext, State> admission) {
        String hash = StoredFiles.hash(arrival.content());
        Function<DSLContext, Optional<Long>> repeated = sql -> known == Long.MAX_VALUE
                ? Optional.empty()
                : sent(sql, arrival).stream()
                        .filter(row -> row.getId() > known
                                && row.getContentHash().equals(hash)
                                && row.getOrigin().equals(arrival.origin().name()))
                        .map(SubmissionRecord::getId)
                        .findFirst();
        // A large file would keep the transaction open for long, and hold up all others.
        if (StoredFiles.isLarge(
                        StoredFiles.size(arrival.content()) + arrival.enclosed().size())
                && repeated.apply(database.reads()).isEmpty()) {
            var _ = admission.apply(database.reads());
            StoredFiles.store(database, hash, arrival.content());
            Attachments.storeContents(database, arrival.enclosed().files());
        }
        long id = database.write(sql -> {
            takeTurn(sql, arrival);
            return repeated.apply(sql).orElseGet(() -> {
                State state = admission.apply(sql);
                StoredFiles.store(sql, hash, arrival.content());
                return insert(sql, arrival, hash, state);
            });
        });
        queue.wake();
        return id;
    }

    /** Returns the sender's uploads to the same assignment, newest first, but for any that were withdrawn. */
    static List<SubmissionRecord> sent(DSLContext sql, Arrival arrival) {
        return sql.selectFrom(SUBMISSION)
                .where(
                        SUBMISSION.COURSE_ID.eq(arrival.course()),
                        SUBMISSION.ACCOUNT_ID.eq(arrival.account()),
                        SUBMISSION.ASSIGNMENT_ID.eq(arrival.assignment()),
                        SUBMISSION.STATE.ne(State.WITHDRAWN.name()))
                .orderBy(SUBMISSION.ID.desc())
                .fetch();
    }

    /** Locks one row that all of a group's uploads need. */
    static void takeTurn(DSLContext sql, Arrival arrival) {
        long first = sql.fetchOptional(
                        TEAM_MEMBER,
                        TEAM_MEMBER.COURSE_ID.eq(arrival.course()),
                        TEAM_MEMBER.ACCOUNT_ID.eq(arrival.account()),
                        TEAM_MEMBER.ASSIGNMENT_ID.eq(arrival.assignment()))
                .map(TeamMemberRecord::getTeam)
                .orElse(arrival.account());
        sql.selectOne()
                .from(ENROLLMENT)
                .where(ENROLLMENT.COURSE_ID.eq(arrival.course()), ENROLLMENT.ACCOUNT_ID.eq(first))
                .forUpdate()
                .execute();
    }

    long insert(DSLContext sql, Arrival arrival, String hash, State state) {
        Lane lane = state == State.TAKEN ? Lane.QUICK : Lane.SLOW;
        long id = sql.insertInto(SUBMISSION)
                .set(SUBMISSION.COURSE_ID, arrival.course())
                .set(SUBMISSION.ASSIGNMENT_ID, arrival.assignment())
                .set(SUBMISSION.ACCOUNT_ID, arrival.account())
                .set(SUBMISSION.FILE_NAME, arrival.fileName())
                .set(SUBMISSION.CONTENT_HASH, hash)
                .set(SUBMISSION.SUBMITTED_AT, arrival.at())
                .set(SUBMISSION.ORIGIN, arrival.origin().name())
                .set(SUBMISSION.SIZE, StoredFiles.size(arrival.content()))
                .set(SUBMISSION.STATE, state.name())
                .set(SUBMISSION.ROUND, 0)
                .returningResult(SUBMISSION.ID)
                .fetchSingle()
                .value1();
        sql.insertInto(RUN)
                .set(RUN.SUBMISSION_ID, id)
                .set(RUN.ROUND, 0)
                .set(RUN.BASE_ROUND, 0)
                .set(RUN.SLOW, lane == Lane.SLOW)
                .set(RUN.EDITION, Runs.currentVersion(arrival.course(), arrival.assignment()))
                .set(RUN.STATUS, RunStatus.QUEUED.name())
                .execute();
        Attachments.enclose(sql, arrival, id);
        Revisions.renew(sql, arrival.course(), List.of(arrival.account()));
        queue.add(
                sql,
                List.of(new RunId(id, 0)),
                lane,
                state == State.STAGED ? FairScheduling.BATCH : FairScheduling.UPLOAD);
        if (state == State.OFFERED) {
            UndecidedUploads.postpone(sql, id);
        }
        return id;
    }
}
