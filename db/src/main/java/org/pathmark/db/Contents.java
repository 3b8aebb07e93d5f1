package org.pathmark.db;

import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.CONTENT_PART;

import com.google.common.hash.Hashing;
import java.nio.ByteBuffer;
import java.util.Arrays;
import org.jooq.DSLContext;
import org.jooq.TableRecord;
import org.jooq.exception.IntegrityConstraintViolationException;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.ContentPartRecord;
import org.pathmark.db.generated.tables.records.ContentRecord;

/** Stores files by their hash, and reads them. */
public final class Contents {
    private static final int PART_BYTES = 128 << 10;

    private Contents() {}

    /** Stores a file outside any transaction, so that two people may send the same bytes at once, and returns its hash. */
    static String store(Database database, byte[] content) {
        database.requireRoomFor(content.length);
        String hash = Hashing.sha256().hashBytes(content).toString();
        if (!database.reads().fetchExists(CONTENT, CONTENT.HASH.eq(hash))) {
            // One connection, so that the file cannot be marked as whole in a database that has lost its first parts.
            database.unsynced().connection(connection -> {
                DSLContext sql = DSL.using(connection, database.engine().dialect());
                for (int from = 0; from < content.length; from += PART_BYTES) {
                    insert(
                            sql,
                            new ContentPartRecord(
                                    hash,
                                    from / PART_BYTES,
                                    Arrays.copyOfRange(content, from, Math.min(content.length, from + PART_BYTES))));
                }
                insert(sql, new ContentRecord(hash, content.length));
            });
        }
        return hash;
    }

    private static void insert(DSLContext sql, TableRecord<?> row) {
        try {
            sql.executeInsert(row);
        } catch (IntegrityConstraintViolationException e) {
            // Another sender of the same bytes has stored it, or an earlier try did.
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
