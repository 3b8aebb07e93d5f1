package org.pathmark.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.TOKEN;

import com.google.common.hash.Hashing;
import java.time.Instant;
import java.util.stream.Stream;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.TokenRecord;

/** Writes the secrets that stand for an account, inside a transaction. */
public record Tokens(DSLContext sql) {
    /** What a token is for. One kind is never accepted as another. */
    public enum Kind {
        SESSION,
        API,
        /** Sets its account's password, once. Its label is the address that it was mailed to, if it was. */
        LINK,
        /** Confirms the address in its label. */
        ADDRESS,
        /** Makes the first administrator. */
        SETUP
    }

    /** What is known of a token beside its secret. */
    public record Grant(
            Kind kind,
            @Nullable Long account,
            @Nullable Long issuer,
            String label,
            Instant made,
            @Nullable Instant expiry) {}

    /** Returns the form that a token is stored and looked up in. Tokens are random, so a fast hash is enough. */
    public static String digest(String secret) {
        return Hashing.sha256().hashString(secret, UTF_8).toString();
    }

    /** Returns the condition that picks a token's row while it is good. */
    public static Condition live(Kind kind, String secret, Instant now) {
        return TOKEN.HASH
                .eq(digest(secret))
                .and(TOKEN.KIND.eq(kind.name()))
                .and(TOKEN.EXPIRES_AT.isNull().or(TOKEN.EXPIRES_AT.gt(now)));
    }

    /** Stores a token, drops its account's expired ones, and returns the secret. */
    public String add(String secret, Grant grant) {
        sql.deleteFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(grant.account()), TOKEN.EXPIRES_AT.lt(grant.made()))
                .execute();
        sql.executeInsert(new TokenRecord(
                digest(secret),
                grant.kind().name(),
                grant.account(),
                grant.issuer(),
                grant.label(),
                grant.made(),
                grant.expiry()));
        return secret;
    }

    /** Ends a token, and tells whether this call was the one that did. */
    public boolean spend(String secret) {
        return sql.deleteFrom(TOKEN).where(TOKEN.HASH.eq(digest(secret))).execute() > 0;
    }

    public int revoke(long account, String hash) {
        return sql.deleteFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(account), TOKEN.HASH.eq(hash))
                .execute();
    }

    public int revokeAll(long account, Kind... kinds) {
        return sql.deleteFrom(TOKEN)
                .where(
                        TOKEN.ACCOUNT_ID.eq(account),
                        TOKEN.KIND.in(Stream.of(kinds).map(Kind::name).toList()))
                .execute();
    }

    /** Ends the links to an account that one person has made. */
    public int revokeLinks(long account, long issuer) {
        return sql.deleteFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(account), TOKEN.KIND.eq(Kind.LINK.name()), TOKEN.ISSUER_ID.eq(issuer))
                .execute();
    }

    /** Ends an account's links of one kind that were mailed to any other address than this. */
    public int revokeMailedElsewhere(long account, Kind kind, String address) {
        return sql.deleteFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(account), TOKEN.KIND.eq(kind.name()), TOKEN.LABEL.notIn("", address))
                .execute();
    }

    public int revokeSetup() {
        return sql.deleteFrom(TOKEN).where(TOKEN.KIND.eq(Kind.SETUP.name())).execute();
    }
}
