package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.AUDIT;
import static org.pathmark.db.generated.Tables.BINDING;
import static org.pathmark.db.generated.Tables.ENROLLMENT;

import com.google.common.base.Strings;
import java.time.Instant;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.AuditRecord;

/** Writes accounts, inside a transaction. */
public record Accounts(DSLContext sql) {
    /** Picks the accounts that somebody can sign in to. */
    public static final Condition IN_USE = ACCOUNT.PASSWORD_HASH
            .isNotNull()
            .orExists(DSL.selectOne().from(BINDING).where(BINDING.ACCOUNT_ID.eq(ACCOUNT.ID)));

    /** Makes an account that someone else vouches for. With no password, it waits for an invitation. */
    public long create(String login, String name, @Nullable String passwordHash) {
        return create(login, name, passwordHash, false);
    }

    public long create(String login, String name, @Nullable String passwordHash, boolean selfMade) {
        return sql.insertInto(ACCOUNT)
                .set(ACCOUNT.LOGIN, login)
                .set(ACCOUNT.NAME, name)
                .set(ACCOUNT.PASSWORD_HASH, passwordHash)
                .set(ACCOUNT.SELF_MADE, selfMade)
                .returningResult(ACCOUNT.ID)
                .fetchSingle()
                .value1();
    }

    public long findOrCreate(String login, String name, String course) {
        return sql.fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(login))
                .map(AccountRecord::getId)
                .orElseGet(() -> {
                    long account = create(login, name, null);
                    sql.update(ACCOUNT)
                            .set(ACCOUNT.HOME_COURSE, course)
                            .where(ACCOUNT.ID.eq(account))
                            .execute();
                    return account;
                });
    }

    /** Sets a password, and ends every session and link that the old one's holder could have. */
    public int setPassword(long account, String passwordHash) {
        new Tokens(sql).revokeAll(account, Tokens.Kind.SESSION, Tokens.Kind.LINK, Tokens.Kind.ADDRESS);
        return sql.update(ACCOUNT)
                .set(ACCOUNT.PASSWORD_HASH, passwordHash)
                .where(ACCOUNT.ID.eq(account))
                .execute();
    }

    /** Hands an account to whoever was given its link, and shuts out anyone who held it before. The address that the link was mailed to, if any, becomes the account's. */
    public int handOver(long account, String passwordHash, String mailedTo) {
        new Tokens(sql).revokeAll(account, Tokens.Kind.API);
        new ExternalIdentities(sql).release(account, DSL.noCondition());
        setAddress(account, Strings.emptyToNull(mailedTo));
        // A link at an address that the holder chose shows nothing of whose the login is.
        sql.update(ACCOUNT)
                .set(ACCOUNT.SELF_MADE, false)
                .where(ACCOUNT.ID.eq(account), mailedTo.isEmpty() ? DSL.noCondition() : ACCOUNT.LOGIN.eq(mailedTo))
                .execute();
        return setPassword(account, passwordHash);
    }

    /** Sets an account's own address, and ends the links that were mailed to another. */
    public int setAddress(long account, @Nullable String address) {
        new Tokens(sql).revokeAll(account, Tokens.Kind.ADDRESS);
        new Tokens(sql).revokeMailedElsewhere(account, Tokens.Kind.LINK, Strings.nullToEmpty(address));
        return sql.update(ACCOUNT)
                .set(ACCOUNT.MAIL_ADDRESS, address)
                .where(ACCOUNT.ID.eq(account))
                .execute();
    }

    public int setNoticeMail(long account, boolean wanted) {
        return sql.update(ACCOUNT)
                .set(ACCOUNT.NOTICE_MAIL, wanted)
                .where(ACCOUNT.ID.eq(account))
                .execute();
    }

    /** Logs a change to the installation, as {@link Edit#log} does for a course. */
    public int log(long actor, long subject, Instant now, String what) {
        return sql.executeInsert(new AuditRecord()
                .with(AUDIT.ACTOR_ID, actor)
                .with(AUDIT.MADE_AT, now)
                .with(AUDIT.SUBJECT_ID, subject)
                .with(AUDIT.WHAT, what));
    }

    public int setAdmin(long account, boolean admin, long actor, Instant now) {
        log(actor, account, now, admin ? "Made an administrator" : "No longer an administrator");
        return sql.update(ACCOUNT)
                .set(ACCOUNT.ADMIN, admin)
                .where(ACCOUNT.ID.eq(account))
                .execute();
    }

    /** Picks the accounts that a course lists. With IN, H2 would read the whole list again for each account. */
    public static Condition isListedIn(String course) {
        var listed = ENROLLMENT.as("listed");
        return DSL.exists(
                DSL.selectOne().from(listed).where(listed.COURSE_ID.eq(course), listed.ACCOUNT_ID.eq(ACCOUNT.ID)));
    }
}
