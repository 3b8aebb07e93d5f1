package org.pathmark.web.mail;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.OUTBOX;

import java.util.List;
import java.util.Locale;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.pathmark.db.Outbox;

/**
 * What has become of some mail lately.
 *
 * @param failures a line on each of the newest that have failed and not been sent since
 */
public record MailLog(int sent, int waiting, int failed, List<String> failures) {
    private static final int MOST_LINES = 100;

    public static MailLog of(DSLContext sql, Condition which) {
        var later = OUTBOX.as("later");
        Condition unmended = which.andNotExists(sql.selectOne()
                .from(later)
                .where(
                        later.ACCOUNT_ID.eq(OUTBOX.ACCOUNT_ID),
                        later.KIND.eq(OUTBOX.KIND),
                        later.ID.gt(OUTBOX.ID),
                        later.STATE.eq(Outbox.State.SENT.name())));
        return new MailLog(
                sql.fetchCount(OUTBOX, which, OUTBOX.STATE.eq(Outbox.State.SENT.name())),
                sql.fetchCount(OUTBOX, which, Outbox.WAITING),
                sql.fetchCount(OUTBOX, OUTBOX.STATE.eq(Outbox.State.FAILED.name()), unmended),
                sql.select(ACCOUNT.LOGIN, OUTBOX.KIND, OUTBOX.STATE, OUTBOX.REASON)
                        .from(OUTBOX)
                        .join(ACCOUNT)
                        .on(ACCOUNT.ID.eq(OUTBOX.ACCOUNT_ID))
                        .where(OUTBOX.REASON.ne(""), unmended)
                        .orderBy(OUTBOX.ID.desc())
                        .limit(MOST_LINES)
                        .fetch(row -> row.value1() + ", " + row.value2().toLowerCase(Locale.ROOT)
                                + (row.value3().equals(Outbox.State.FAILED.name())
                                        ? ", given up: "
                                        : ", to be tried again: ")
                                + row.value4()));
    }
}
