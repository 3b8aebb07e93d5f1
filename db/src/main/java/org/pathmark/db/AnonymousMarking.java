package org.pathmark.db;

import static org.pathmark.db.generated.Tables.ANONYMOUS_MARKING;

import java.security.SecureRandom;

/** Writes whether an assignment is marked without names. */
public record AnonymousMarking(Edit edit, String assignment) {
    public void set(boolean inUse) {
        edit.sql()
                .insertInto(ANONYMOUS_MARKING)
                .values(edit.course(), assignment, new SecureRandom().nextLong(), inUse)
                .onDuplicateKeyUpdate()
                .set(ANONYMOUS_MARKING.IN_USE, inUse)
                .execute();
        edit.log(assignment, null, "Marking without names: " + (inUse ? "yes" : "no"));
    }
}
