package org.pathmark.web.access;

import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.ENROLLMENT;
import static org.pathmark.db.generated.Tables.TOKEN;

import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Record1;
import org.jooq.Select;
import org.jooq.impl.DSL;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.Secrets;
import org.pathmark.db.Accounts;
import org.pathmark.db.Role;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.Enrollment;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.db.generated.tables.records.TokenRecord;

/** One-time links that set a password: an invitation for an account that has none, and a reset for one that has. */
public record Links(DSLContext sql, Instant now) {
    public static final String WELCOME = "/welcome/";
    public static final Duration INVITATION = Duration.ofDays(30);
    public static final Duration RESET = Duration.ofDays(3);

    /** The places of the account that a link is for. */
    private static final Enrollment THEIRS = ENROLLMENT.as("theirs");

    private static final Condition STAFF = THEIRS.ROLE.ne(Role.STUDENT.name()).and(THEIRS.DROPPED.isFalse());

    /**
     * Picks the accounts that someone may make a link for. Whoever holds a link can become its account, so an instructor
     * gets none that would reach beyond the courses they teach, short of inviting a student whom their own roster brought in.
     */
    public static Condition within(long issuer) {
        var self = ACCOUNT.as("self");
        return DSL.exists(DSL.selectOne().from(self).where(self.ID.eq(issuer), self.ADMIN.isTrue()))
                .or(withinCoursesOf(issuer));
    }

    /** Picks those that they may make one for as an instructor, whether or not they are an administrator too. */
    public static Condition withinCoursesOf(long issuer) {
        Condition taught = THEIRS.COURSE_ID.in(taughtBy(issuer));
        Condition inUse = Accounts.IN_USE;
        Condition foreign = ACCOUNT.HOME_COURSE.isNull().or(ACCOUNT.HOME_COURSE.notIn(taughtBy(issuer)));
        Condition beyond =
                taught.not().and(inUse.or(foreign).or(STAFF)).or(inUse.and(THEIRS.ROLE.eq(Role.INSTRUCTOR.name())));
        return ACCOUNT.ADMIN.isFalse().and(hasPlace(taught)).andNot(hasPlace(beyond));
    }

    private static Select<Record1<String>> taughtBy(long issuer) {
        var own = ENROLLMENT.as("own");
        return DSL.select(own.COURSE_ID)
                .from(own)
                .where(own.ACCOUNT_ID.eq(issuer), own.ROLE.eq(Role.INSTRUCTOR.name()), own.DROPPED.isFalse());
    }

    private static Condition hasPlace(Condition place) {
        return DSL.exists(DSL.selectOne().from(THEIRS).where(THEIRS.ACCOUNT_ID.eq(ACCOUNT.ID), place));
    }

    /** Makes a link, inside a transaction, and returns its path. The issuer is null for the server's own command line. */
    public String issue(AccountRecord account, @Nullable Long issuer) {
        Instant expiry = now.plus(account.getPasswordHash() == null ? INVITATION : RESET);
        return WELCOME
                + new Tokens(sql)
                        .add(
                                Secrets.token(),
                                new Tokens.Grant(Tokens.Kind.LINK, account.getId(), issuer, "", now, expiry));
    }

    /**
     * Makes a link to be mailed, in place of any that went to another address, and returns its secret.
     *
     * @param issuer whoever chose the address, or null if it is the account's own
     */
    public String issueForMail(
            Tokens.Kind kind, long account, @Nullable Long issuer, String address, Duration lifetime) {
        Tokens tokens = new Tokens(sql);
        tokens.revokeMailedElsewhere(account, kind, address);
        return tokens.add(Secrets.token(), new Tokens.Grant(kind, account, issuer, address, now, now.plus(lifetime)));
    }

    /** Returns the address that a link was mailed to, which is empty for one that was handed over. */
    public String mailedTo(String secret) {
        return sql.fetchOptional(TOKEN, Tokens.live(Tokens.Kind.LINK, secret, now))
                .map(TokenRecord::getLabel)
                .orElse("");
    }

    /** Returns the account of a link that is neither used nor expired. It refuses one that its issuer could not make now. */
    public Optional<AccountRecord> holder(String secret) {
        return sql.fetchOptional(TOKEN, Tokens.live(Tokens.Kind.LINK, secret, now))
                .map(token -> {
                    Condition account = ACCOUNT.ID.eq(token.getAccountId());
                    Long issuer = token.getIssuerId();
                    if (issuer != null && !sql.fetchExists(ACCOUNT, account, within(issuer))) {
                        throw new RefusedException(Reason.FORBIDDEN, whyWithheld(account, issuer));
                    }
                    return sql.fetchSingle(ACCOUNT, account);
                });
    }

    private String whyWithheld(Condition account, long issuer) {
        Condition taught = THEIRS.COURSE_ID.in(taughtBy(issuer));
        String administrator = "an administrator of this site ("
                + String.join(
                        " or ",
                        sql.select(ACCOUNT.NAME)
                                .from(ACCOUNT)
                                .where(ACCOUNT.ADMIN.isTrue())
                                .orderBy(ACCOUNT.ID)
                                .limit(3)
                                .fetch(ACCOUNT.NAME))
                + ")";
        if (!sql.fetchExists(ACCOUNT, account, hasPlace(taught))) {
            return "Whoever made this link no longer has the role that let them make it. Ask your instructor, or "
                    + administrator + ", for a new one.";
        }
        return (sql.fetchExists(ACCOUNT, account, hasPlace(taught.not().and(STAFF)))
                        ? "Since this link was made, another course has listed you as staff."
                        : "Since this link was made, your account has gained a role or another course.")
                + " An instructor's link cannot open such an account. Ask " + administrator
                + " for a new link. Your place in each course is kept.";
    }

    /** Makes the link for the first administrator in place of any earlier one, unless there is an administrator. */
    public Optional<String> issueSetup() {
        new Tokens(sql).revokeSetup();
        return sql.fetchExists(ACCOUNT, ACCOUNT.ADMIN.isTrue())
                ? Optional.empty()
                : Optional.of("/setup/"
                        + new Tokens(sql)
                                .add(
                                        Secrets.token(),
                                        new Tokens.Grant(Tokens.Kind.SETUP, null, null, "", now, now.plus(RESET))));
    }
}
