package org.pathmark.web.access;

import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.TOKEN;

import io.javalin.http.Context;
import io.javalin.http.Cookie;
import io.javalin.http.SameSite;
import java.time.Clock;
import java.time.Duration;
import java.util.Locale;
import java.util.Optional;
import org.jooq.Records;
import org.pathmark.db.Accounts;
import org.pathmark.db.Accounts.TokenKind;
import org.pathmark.db.Database;
import org.pathmark.db.generated.tables.records.AccountRecord;

/** Signs people in and out, and recognises them by cookie or by API token. */
public final class Sessions {
    private static final String COOKIE = "pathmark-session";
    private static final String BEARER = "Bearer ";
    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Database database;
    private final Clock clock;

    public Sessions(Database database, Clock clock) {
        this.database = database;
        this.clock = clock;
    }

    /** Starts a session if the password is right, and tells whether it was. */
    public boolean signIn(Context context, String login, String password) {
        AccountRecord account = database.reads()
                .fetchOne(ACCOUNT, ACCOUNT.LOGIN.eq(login.strip().toLowerCase(Locale.ROOT)));
        if (!Passwords.matches(password, account == null ? null : account.getPasswordHash()) || account == null) {
            return false;
        }
        String token = Secrets.token();
        database.write(sql -> {
            new Accounts(sql).dropExpiredTokens(account.getId(), clock.instant());
            return new Accounts(sql)
                    .addToken(
                            account.getId(),
                            TokenKind.SESSION,
                            token,
                            clock.instant().plus(LIFETIME));
        });
        context.cookie(new Cookie(
                COOKIE,
                token,
                "/",
                (int) LIFETIME.toSeconds(),
                context.scheme().equals("https"),
                true,
                null,
                SameSite.LAX));
        return true;
    }

    public void signOut(Context context) {
        database.write(sql -> new Accounts(sql).revoke(requireNonNull(context.cookie(COOKIE))));
        context.removeCookie(COOKIE);
    }

    Optional<Viewer> byCookie(Context context) {
        return Optional.ofNullable(context.cookie(COOKIE)).flatMap(token -> find(TokenKind.SESSION, token));
    }

    Optional<Viewer> byBearer(Context context) {
        return Optional.ofNullable(context.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(header ->
                        find(TokenKind.API, header.substring(BEARER.length()).strip()));
    }

    private Optional<Viewer> find(TokenKind kind, String token) {
        return database.reads()
                .select(ACCOUNT.ID, ACCOUNT.NAME)
                .from(TOKEN)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(TOKEN.ACCOUNT_ID))
                .where(
                        TOKEN.HASH.eq(Accounts.digest(token)),
                        TOKEN.KIND.eq(kind.name()),
                        TOKEN.EXPIRES_AT.isNull().or(TOKEN.EXPIRES_AT.gt(clock.instant())))
                .fetchOptional(Records.mapping(Viewer::new));
    }
}
