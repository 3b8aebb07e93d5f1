package org.pathmark.db;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.TOKEN;

import com.google.common.hash.Hashing;
import java.time.Instant;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;

/** Writes accounts and their tokens, inside a transaction. */
public record Accounts(DSLContext sql) {
    /** A session opens pages, and an API token opens the API. Neither does the other's job. */
    public enum TokenKind {
        SESSION,
        API
    }

    public long create(String login, String name, @Nullable String passwordHash) {
        return sql.insertInto(ACCOUNT)
                .set(ACCOUNT.LOGIN, login)
                .set(ACCOUNT.NAME, name)
                .set(ACCOUNT.PASSWORD_HASH, passwordHash)
                .returningResult(ACCOUNT.ID)
                .fetchSingle()
                .value1();
    }

    /** Returns the form that a token is stored and looked up in. Tokens are random, so a fast hash is enough. */
    public static String digest(String token) {
        return Hashing.sha256().hashString(token, UTF_8).toString();
    }

    public int addToken(long account, TokenKind kind, String token, @Nullable Instant expiry) {
        return sql.insertInto(TOKEN)
                .set(TOKEN.HASH, digest(token))
                .set(TOKEN.ACCOUNT_ID, account)
                .set(TOKEN.KIND, kind.name())
                .set(TOKEN.EXPIRES_AT, expiry)
                .execute();
    }

    public int revoke(String token) {
        return sql.deleteFrom(TOKEN).where(TOKEN.HASH.eq(digest(token))).execute();
    }

    public int dropExpiredTokens(long account, Instant now) {
        return sql.deleteFrom(TOKEN)
                .where(TOKEN.ACCOUNT_ID.eq(account), TOKEN.EXPIRES_AT.lt(now))
                .execute();
    }
}
