package org.pathmark.db;

import static org.pathmark.db.generated.Tables.REVISION;

import java.util.Collection;
import java.util.Map;
import java.util.concurrent.ThreadLocalRandom;
import org.jooq.DSLContext;

/** Says whose work has changed: an upload, a named file or a mark has come, or an upload has another time or run. */
public final class Revisions {
    private Revisions() {}

    static void renew(DSLContext sql, String course, Collection<Long> accounts) {
        long stamp = ThreadLocalRandom.current().nextLong();
        for (long account : accounts) {
            sql.insertInto(REVISION)
                    .values(course, account, stamp)
                    .onDuplicateKeyUpdate()
                    .set(REVISION.STAMP, stamp)
                    .execute();
        }
    }

    /** Returns a stamp for each person whose uploads have ever changed. Read it before the uploads. */
    public static Map<Long, Long> read(DSLContext sql, String course) {
        return sql.select(REVISION.ACCOUNT_ID, REVISION.STAMP)
                .from(REVISION)
                .where(REVISION.COURSE_ID.eq(course))
                .fetchMap(REVISION.ACCOUNT_ID, REVISION.STAMP);
    }
}
