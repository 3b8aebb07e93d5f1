package org.pathmark.db;

import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.CONTENT_PART;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jooq.DSLContext;
import org.jooq.impl.DSL;

/** Stores files by their hash, and reads them. */
public final class Contents {
    private static final int PART_BYTES = 128 << 10;

    private Contents() {}

    static String hash(byte[] content) {
        return Hashing.sha256().hashBytes(content).toString();
    }

    static boolean isLarge(byte[] content) {
        return content.length > PART_BYTES;
    }

    /** Stores a file outside any transaction, and returns its hash. */
    static String store(Database database, byte[] content) {
        String hash = hash(content);
        store(database, hash, content);
        return hash;
    }

    static void store(Database database, String hash, byte[] content) {
        database.requireRoomFor(content.length);
        // One connection, so that the file cannot be marked as whole in a database that has lost its first parts.
        database.unsynced()
                .connection(connection ->
                        store(DSL.using(connection, database.engine().dialect()), hash, content));
    }

    /** Another sender of the same bytes may have stored some parts, or an earlier try may have. */
    static void store(DSLContext sql, String hash, byte[] content) {
        if (!sql.fetchExists(CONTENT, CONTENT.HASH.eq(hash))) {
            for (int from = 0; from < content.length; from += PART_BYTES) {
                // jOOQ would write a MERGE for H2, with a type that its PostgreSQL mode refuses.
                sql.execute(
                        "insert into {0} values ({1}, {2}, {3}) on conflict do nothing",
                        CONTENT_PART,
                        hash,
                        from / PART_BYTES,
                        Arrays.copyOfRange(content, from, Math.min(content.length, from + PART_BYTES)));
            }
            sql.insertInto(CONTENT)
                    .values(hash, content.length)
                    .onConflictDoNothing()
                    .execute();
        }
    }

    public static byte[] read(DSLContext sql, String hash) {
        ByteBuffer content = ByteBuffer.allocate(
                sql.fetchSingle(CONTENT, CONTENT.HASH.eq(hash)).getSize());
        for (int number = 0; content.hasRemaining(); number++) {
            content.put(sql.fetchSingle(CONTENT_PART, CONTENT_PART.HASH.eq(hash), CONTENT_PART.NUMBER.eq(number))
                    .getBytes());
        }
        return content.array();
    }
}
