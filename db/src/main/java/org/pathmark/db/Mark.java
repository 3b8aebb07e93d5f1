package org.pathmark.db;

import com.google.common.base.Splitter;
import com.google.common.collect.ImmutableSet;
import java.time.Instant;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import org.pathmark.db.generated.tables.records.MarkRecord;

/**
 * A mark on one part of one student's or group's work.
 *
 * @param id new with each change
 * @param outOf what the part was worth then
 */
public record Mark(
        long id,
        String part,
        Entry entry,
        double outOf,
        Basis basis,
        @Nullable Earlier earlier,
        long marker,
        Instant at) {
    /**
     * What a marker enters.
     *
     * @param score in place of the rubric's, or null
     * @param items of the rubric
     * @param adjustment points beside those of the items
     */
    public record Entry(@Nullable Double score, Set<Long> items, double adjustment, String comment) {
        public static Entry ofScore(double score, String comment) {
            return new Entry(score, Set.of(), 0, comment);
        }

        public Entry saying(String other) {
            return new Entry(score, items, adjustment, other);
        }
    }

    /** The upload and the named file that were there to be marked, by their ids. */
    public record Basis(@Nullable Long submission, @Nullable Long attachment) {}

    /** Other work that was marked before, and the share of full marks that it got. Later work cannot take that away by being late. */
    public record Earlier(Basis basis, double share) {}

    public static Mark of(MarkRecord row) {
        return new Mark(
                row.getId(),
                row.getPart(),
                new Entry(
                        row.getScore(),
                        Splitter.on(',')
                                .omitEmptyStrings()
                                .splitToStream(row.getItems())
                                .map(Long::valueOf)
                                .collect(ImmutableSet.toImmutableSet()),
                        row.getAdjustment(),
                        row.getBody()),
                row.getOutOf(),
                new Basis(row.getSubmissionId(), row.getAttachmentId()),
                row.getEarlierShare() == null
                        ? null
                        : new Earlier(
                                new Basis(row.getEarlierSubmissionId(), row.getEarlierAttachmentId()),
                                row.getEarlierShare()),
                row.getMarkerId(),
                row.getMarkedAt());
    }
}
