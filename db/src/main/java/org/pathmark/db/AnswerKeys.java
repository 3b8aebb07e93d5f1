package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ANSWER_KEY;

import java.util.Optional;

/** The keys that one machine has built for all the others. */
public record AnswerKeys(Database database) {
    public Optional<byte[]> find(String hash) {
        return database.reads()
                .fetchOptional(ANSWER_KEY, ANSWER_KEY.HASH.eq(hash))
                .map(row -> Gzip.inflate(row.getBytes()));
    }

    public void store(String hash, byte[] key) {
        database.requireRoomFor(key.length);
        database.unsynced()
                .insertInto(ANSWER_KEY)
                .values(hash, Gzip.deflate(key))
                .onConflictDoNothing()
                .execute();
    }
}
