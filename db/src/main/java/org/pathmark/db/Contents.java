package org.pathmark.db;

import static org.pathmark.db.generated.Tables.CONTENT;

import com.google.common.hash.Hashing;
import org.jooq.exception.IntegrityConstraintViolationException;

/** Stores files by their hash. */
final class Contents {
    private Contents() {}

    /** Stores a file outside any transaction, so that two people may send the same bytes at once, and returns its hash. */
    static String store(Database database, byte[] content) {
        database.requireRoomFor(content.length);
        String hash = Hashing.sha256().hashBytes(content).toString();
        try {
            if (!database.reads().fetchExists(CONTENT, CONTENT.HASH.eq(hash))) {
                database.unsynced()
                        .insertInto(CONTENT)
                        .set(CONTENT.HASH, hash)
                        .set(CONTENT.BYTES, content)
                        .execute();
            }
        } catch (IntegrityConstraintViolationException e) {
            // The other of the two has stored it.
        }
        return hash;
    }
}
