package org.pathmark.db;

import static org.pathmark.db.generated.Tables.PLATFORM;
import static org.pathmark.db.generated.Tables.SIGNING_KEY;
import static org.pathmark.db.generated.Tables.SPENT_NONCE;

import java.time.Instant;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.pathmark.db.generated.tables.records.PlatformRecord;

/** Writes the installation's side of LTI: the LMSs that it trusts, its own key, and what has been used once. */
public record Platforms(DSLContext sql) {
    /** Registers an LMS, or changes the one with this issuer and client. */
    public int register(PlatformRecord platform) {
        Condition same = PLATFORM.ISSUER.eq(platform.getIssuer()).and(PLATFORM.CLIENT_ID.eq(platform.getClientId()));
        return sql.fetchExists(PLATFORM, same) ? sql.executeUpdate(platform, same) : sql.executeInsert(platform);
    }

    /** Forgets an LMS and its courses' connections. Accounts and grades stay. */
    public int remove(long platform) {
        return sql.deleteFrom(PLATFORM).where(PLATFORM.ID.eq(platform)).execute();
    }

    /** Stores a key unless there is one, and returns the one that stands. */
    public String keep(String jwk) {
        sql.insertInto(SIGNING_KEY).values(1, jwk).onConflictDoNothing().execute();
        return sql.fetchSingle(SIGNING_KEY).getJwk();
    }

    /** Tells whether this is a nonce's first use. */
    public boolean spend(String nonce, Instant expiry) {
        sql.deleteFrom(SPENT_NONCE)
                .where(SPENT_NONCE.EXPIRES_AT.lt(Instant.now()))
                .execute();
        return sql.insertInto(SPENT_NONCE)
                        .values(nonce, expiry)
                        .onConflictDoNothing()
                        .execute()
                > 0;
    }
}
