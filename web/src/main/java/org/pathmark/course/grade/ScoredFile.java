package org.pathmark.course.grade;

import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A copy of a named file, with what its time costs.
 *
 * @param upload the one that held it, or null if it was sent alone
 */
public record ScoredFile(Attachment attachment, @Nullable SubmissionSummary upload, Lateness lateness) {
    static ScoredFile of(StudentAssignment work, Attachment copy, int daysCovered) {
        return new ScoredFile(
                copy,
                work.uploads().stream()
                        .filter(upload -> Objects.equals(copy.submission(), upload.id()))
                        .findFirst()
                        .orElse(null),
                Lateness.of(work, copy.at(), daysCovered));
    }

    /**
     * Returns the copy of a file that is to be marked. It is the newest, but one that is unchanged replaces no other. Nor
     * does one in an upload that does not count, if that is late or came from an LMS.
     */
    static Optional<ScoredFile> counting(List<ScoredFile> copies, String name, @Nullable ScoredUpload counted) {
        return copies.stream()
                .filter(copy -> copy.attachment.name().equalsIgnoreCase(name) && !copy.lateness.closedOut())
                .reduce((older, newer) ->
                        newer.replaces(counted) && !newer.attachment.hash().equals(older.attachment.hash())
                                ? newer
                                : older);
    }

    private boolean replaces(@Nullable ScoredUpload counted) {
        if (upload == null || counted == null) {
            return true;
        }
        return (!upload.isBroughtIn() || counted.upload().isBroughtIn())
                && (!lateness.isLate()
                        || !attachment.at().isAfter(counted.upload().at()));
    }

    boolean isUndecided() {
        return upload != null && upload.isUndecided();
    }
}
