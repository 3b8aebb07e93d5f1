package org.pathmark.db;

import static org.pathmark.db.generated.Tables.NOTICE;
import static org.pathmark.db.generated.Tables.OUTBOX;

import com.google.common.base.Ascii;
import java.time.Duration;
import java.time.Instant;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.OutboxRecord;

/** Writes the mail that waits to be sent, inside a transaction. */
public record Outbox(DSLContext sql, Instant now) {
    /** How long mail is tried for. */
    public static final Duration PATIENCE = Duration.ofDays(5);

    /** How long the record of a mail is kept, which is as long as an invitation lasts. */
    public static final Duration KEPT = Duration.ofDays(30);

    public static final Condition WAITING = OUTBOX.STATE.eq(State.WAITING.name());

    private static final Duration FIRST_PAUSE = Duration.ofSeconds(30);
    private static final Duration LONGEST_PAUSE = Duration.ofMinutes(30);

    /** How long one sender has a mail to itself. If it dies, the mail is then tried again. */
    private static final Duration CLAIM = Duration.ofMinutes(5);

    private static final int LONGEST_REASON = 1000;
    private static final long NO_MAIL = 0;

    /** What a mail is for. */
    public enum Kind {
        NOTICES,
        INVITATION,
        /** A link that sets a password, which an instructor has asked for. */
        RESET,
        /** The same, asked for on the sign-in page. */
        FORGOTTEN,
        /** A link that confirms an address. */
        ADDRESS
    }

    /** How far a mail has come. Sent means that the mail server took it. */
    public enum State {
        WAITING,
        SENT,
        FAILED
    }

    /** Queues a mail, unless the same one is waiting. */
    public void add(Kind kind, long account, String address, @Nullable String course, @Nullable Long issuer) {
        if (!sql.fetchExists(
                OUTBOX,
                OUTBOX.ACCOUNT_ID.eq(account),
                WAITING,
                OUTBOX.KIND.eq(kind.name()),
                OUTBOX.ADDRESS.eq(address),
                OUTBOX.COURSE_ID.isNotDistinctFrom(course))) {
            sql.executeInsert(new OutboxRecord()
                    .with(OUTBOX.KIND, kind.name())
                    .with(OUTBOX.ACCOUNT_ID, account)
                    .with(OUTBOX.COURSE_ID, course)
                    .with(OUTBOX.ISSUER_ID, issuer)
                    .with(OUTBOX.ADDRESS, address)
                    .with(OUTBOX.STATE, State.WAITING.name())
                    .with(OUTBOX.QUEUED_AT, now)
                    .with(OUTBOX.DUE_AT, now)
                    .with(OUTBOX.FAILURES, 0)
                    .with(OUTBOX.REASON, ""));
        }
    }

    /** Gives one mail all of a person's notices in a course that have none. Old ones get none, as when mail is first turned on. */
    public void addNotices(long account, String course) {
        Condition unmailed =
                DSL.and(NOTICE.ACCOUNT_ID.eq(account), NOTICE.COURSE_ID.eq(course), NOTICE.MAIL_ID.isNull());
        sql.update(NOTICE)
                .set(NOTICE.MAIL_ID, NO_MAIL)
                .where(unmailed, NOTICE.MADE_AT.lt(now.minus(PATIENCE)))
                .execute();
        add(Kind.NOTICES, account, "", course, null);
        sql.update(NOTICE)
                .set(
                        NOTICE.MAIL_ID,
                        DSL.select(DSL.max(OUTBOX.ID))
                                .from(OUTBOX)
                                .where(
                                        OUTBOX.ACCOUNT_ID.eq(account),
                                        OUTBOX.COURSE_ID.eq(course),
                                        OUTBOX.KIND.eq(Kind.NOTICES.name()),
                                        WAITING))
                .where(unmailed)
                .execute();
    }

    public static Condition dueAt(Instant now) {
        return WAITING.and(OUTBOX.DUE_AT.le(now));
    }

    /** Takes a mail that is due, and tells whether this call was the one that did. */
    public boolean claim(long id) {
        return sql.update(OUTBOX)
                        .set(OUTBOX.DUE_AT, now.plus(CLAIM))
                        .where(OUTBOX.ID.eq(id), dueAt(now))
                        .execute()
                > 0;
    }

    public int sent(long id, String address) {
        sql.update(OUTBOX).set(OUTBOX.ADDRESS, address).where(OUTBOX.ID.eq(id)).execute();
        return end(OUTBOX.ID.eq(id), State.SENT, "");
    }

    public int fail(Condition which, String reason) {
        return end(which, State.FAILED, reason);
    }

    private int end(Condition which, State state, String reason) {
        return sql.update(OUTBOX)
                .set(OUTBOX.STATE, state.name())
                .set(OUTBOX.DUE_AT, now)
                .set(OUTBOX.REASON, Ascii.truncate(reason, LONGEST_REASON, "…"))
                .where(which, WAITING)
                .execute();
    }

    /** Puts mail off, for twice as long after each failure, and gives up on what has waited too long. */
    public int postpone(Condition which, int failures, String reason) {
        fail(which.and(OUTBOX.QUEUED_AT.lt(now.minus(PATIENCE))), reason);
        Duration pause = FIRST_PAUSE.multipliedBy(1L << Math.min(failures, 10));
        return sql.update(OUTBOX)
                .set(OUTBOX.FAILURES, OUTBOX.FAILURES.plus(1))
                .set(OUTBOX.DUE_AT, now.plus(pause.compareTo(LONGEST_PAUSE) < 0 ? pause : LONGEST_PAUSE))
                .set(OUTBOX.REASON, Ascii.truncate(reason, LONGEST_REASON, "…"))
                .where(which, WAITING)
                .execute();
    }

    /** Makes all that has failed, or been put off, due now. */
    public int retry() {
        return sql.update(OUTBOX)
                .set(OUTBOX.STATE, State.WAITING.name())
                .set(OUTBOX.DUE_AT, now)
                .set(OUTBOX.FAILURES, 0)
                .set(OUTBOX.REASON, "")
                .where(OUTBOX.REASON.ne(""))
                .execute();
    }

    /** Drops a mail that has nothing to say any more, or nobody to say it to. */
    public int drop(long id) {
        return sql.deleteFrom(OUTBOX).where(OUTBOX.ID.eq(id)).execute();
    }

    public int dropOld() {
        return sql.deleteFrom(OUTBOX)
                .where(OUTBOX.STATE.in(State.SENT.name(), State.FAILED.name()), OUTBOX.DUE_AT.lt(now.minus(KEPT)))
                .execute();
    }

    /** Holds back all mail that a restored backup had yet to send: most of it was sent after the backup was made. */
    void holdBack() {
        sql.update(NOTICE)
                .set(NOTICE.MAIL_ID, NO_MAIL)
                .where(NOTICE.MAIL_ID.isNull())
                .execute();
        fail(DSL.noCondition(), "Held back after a restore, since it may have been sent already.");
    }
}
