package org.pathmark.web.access;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.ACCOUNT;
import static org.pathmark.db.generated.Tables.TOKEN;

import io.javalin.http.BadRequestResponse;
import io.javalin.http.Context;
import java.time.Duration;
import java.time.Instant;
import java.util.Optional;
import org.jooq.Records;
import org.pathmark.course.Secrets;
import org.pathmark.course.people.Passwords;
import org.pathmark.course.people.Viewer;
import org.pathmark.db.Database;
import org.pathmark.db.Tokens;
import org.pathmark.db.generated.tables.records.AccountRecord;
import org.pathmark.lms.Identity;

/** Signs people in and out, and recognises them by cookie or by API token. */
public final class Sessions {
    private static final String COOKIE = "pathmark-session";
    private static final String BEARER = "Bearer ";
    private static final Duration LIFETIME = Duration.ofDays(14);

    private final Database database;
    private final ServerAddress site;
    private final Throttle throttle;

    public Sessions(Database database, ServerAddress site) {
        this.database = database;
        this.site = site;
        throttle = new Throttle(database::now);
    }

    /** Returns the account whose login and password these are. */
    public Optional<Long> verify(Context context, String typedLogin, String password) {
        String login = Identity.normalLogin(typedLogin);
        Optional<AccountRecord> account = database.reads().fetchOptional(ACCOUNT, ACCOUNT.LOGIN.eq(login));
        boolean right = throttle.attempt(
                login,
                ServerAddress.caller(context),
                () -> Passwords.matches(
                        password, account.map(AccountRecord::getPasswordHash).orElse(null)));
        return account.filter(found -> right).map(AccountRecord::getId);
    }

    /** Refuses a form of someone who is signed in unless it has their password, and returns their account. */
    public long requireCurrentPassword(Context context) {
        return verify(context, Caller.viewer(context).login(), requireNonNullElse(context.formParam("current"), ""))
                .orElseThrow(() -> new BadRequestResponse("That is not your current password."));
    }

    /** Counts a request for a forgotten password's link, or refuses it. */
    public void countLinkRequest(Context context, String login) {
        throttle.countLinkRequest(login, ServerAddress.caller(context));
    }

    public void start(Context context, long account) {
        Instant now = database.now();
        site.setCookie(
                context,
                COOKIE,
                database.write(sql -> new Tokens(sql)
                        .add(
                                Secrets.token(),
                                new Tokens.Grant(Tokens.Kind.SESSION, account, null, "", now, now.plus(LIFETIME)))),
                LIFETIME);
    }

    public void end(Context context) {
        database.write(sql -> new Tokens(sql).spend(site.cookie(context, COOKIE).orElseThrow()));
        site.setCookie(context, COOKIE, "", Duration.ZERO);
    }

    public Optional<Viewer> viewer(Context context) {
        if (!ServerAddress.isApi(context)) {
            return site.cookie(context, COOKIE).flatMap(token -> find(Tokens.Kind.SESSION, token));
        }
        return Optional.ofNullable(context.header("Authorization"))
                .filter(header -> header.regionMatches(true, 0, BEARER, 0, BEARER.length()))
                .flatMap(header ->
                        find(Tokens.Kind.API, header.substring(BEARER.length()).strip()));
    }

    private Optional<Viewer> find(Tokens.Kind kind, String token) {
        return database.reads()
                .select(ACCOUNT.ID, ACCOUNT.LOGIN, ACCOUNT.NAME, ACCOUNT.ADMIN)
                .from(TOKEN)
                .join(ACCOUNT)
                .on(ACCOUNT.ID.eq(TOKEN.ACCOUNT_ID))
                .where(Tokens.live(kind, token, database.now()))
                .fetchOptional(Records.mapping(Viewer::new));
    }
}
