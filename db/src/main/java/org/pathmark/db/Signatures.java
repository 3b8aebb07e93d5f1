package org.pathmark.db;

import static org.pathmark.db.generated.Tables.SIGNATURE;

import java.nio.ByteBuffer;
import java.util.Collection;
import java.util.Map;
import org.jooq.impl.DSL;
import org.pathmark.db.generated.tables.records.SignatureRecord;

/** Keeps the hashes by which uploads are compared. A crash may lose some, which are then made again. */
public record Signatures(Database database) {
    public void store(long submission, int[] hashes) {
        ByteBuffer bytes = ByteBuffer.allocate(hashes.length * Integer.BYTES);
        bytes.asIntBuffer().put(hashes);
        database.requireRoom();
        database.unsynced()
                .execute(
                        "insert into {0} values ({1}, {2}) on conflict do nothing",
                        SIGNATURE, submission, bytes.array());
    }

    public Map<Long, int[]> of(Collection<Long> submissions) {
        return database.reads()
                .fetch(SIGNATURE, SIGNATURE.SUBMISSION_ID.eq(DSL.any(submissions.toArray(Long[]::new))))
                .intoMap(SignatureRecord::getSubmissionId, row -> {
                    int[] hashes = new int[row.getHashes().length / Integer.BYTES];
                    ByteBuffer.wrap(row.getHashes()).asIntBuffer().get(hashes);
                    return hashes;
                });
    }
}
