package org.pathmark.course.grade;

import java.time.Instant;
import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.AttachmentRecord;

/**
 * One copy of a file that an assignment asks for.
 *
 * @param submission the upload that held it, or null if it was sent alone
 */
public record Attachment(
        long id,
        long author,
        String name,
        String hash,
        int size,
        @Nullable Long submission,
        Instant at) implements Arrival {
    static Attachment of(AttachmentRecord row) {
        return new Attachment(
                row.getId(),
                row.getAccountId(),
                row.getName(),
                row.getContentHash(),
                row.getSize(),
                row.getSubmissionId(),
                row.getSentAt());
    }

    /** Returns this with the time of its upload, or nothing if that is not among those that are part of a grade. */
    Optional<Attachment> within(List<SubmissionSummary> uploads) {
        return submission == null
                ? Optional.of(this)
                : uploads.stream()
                        .filter(upload -> submission.equals(upload.id()) && !upload.trial())
                        .findFirst()
                        .map(upload -> new Attachment(id, author, name, hash, size, submission, upload.at()));
    }
}
