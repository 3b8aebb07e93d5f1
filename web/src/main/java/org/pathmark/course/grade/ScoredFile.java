package org.pathmark.course.grade;

import java.util.List;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A copy of a named file, with what its time costs. */
public record ScoredFile(Attachment attachment, Lateness lateness) {
    /**
     * Returns the copy of a file that is to be marked. It is the newest, but a late one that came in an upload which
     * does not count replaces no other, and neither does one that is unchanged.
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
        return !lateness.isLate()
                || attachment.submission() == null
                || counted == null
                || !attachment.at().isAfter(counted.upload().at());
    }
}
