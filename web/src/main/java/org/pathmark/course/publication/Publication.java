package org.pathmark.course.publication;

import static org.pathmark.db.generated.Tables.NODE;
import static org.pathmark.db.generated.Tables.PUBLICATION;

import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Nodes;
import org.pathmark.db.PublicationLog;
import org.pathmark.db.generated.tables.records.PublicationRecord;
import org.pathmark.validation.Mutants;

/**
 * How far one attempt to publish has come.
 *
 * @param status {@code running}, {@code staged}, {@code published} or {@code failed}
 * @param assignment its id, once it is validated
 * @param copy the course that it has made, if it is a copy
 */
public record Publication(
        String id,
        String course,
        String status,
        List<String> steps,
        String message,
        String assignment,
        @Nullable String copy) {
    static Optional<Publication> find(DSLContext sql, Membership instructor, String id) {
        return sql.fetchOptional(PUBLICATION, PUBLICATION.ID.eq(id), PUBLICATION.COURSE_ID.eq(instructor.course()))
                .map(row -> of(sql, row));
    }

    static Publication of(DSLContext sql, PublicationRecord row) {
        boolean orphaned = row.getStatus().equals(PublicationLog.RUNNING)
                && !sql.fetchExists(NODE, NODE.NAME.eq(row.getNode()), Nodes.alive());
        return new Publication(
                row.getId(),
                row.getCourseId(),
                orphaned ? PublicationLog.FAILED : row.getStatus(),
                row.getSteps().lines().toList(),
                orphaned ? "The server stopped while it was validating. Try again." : row.getMessage(),
                row.getAssignmentId(),
                row.getCopyId());
    }

    public boolean isStaged() {
        return status.equals(PublicationLog.STAGED);
    }

    /** Returns the mutants of the reference that no test catches. Each is one of the steps too. */
    public List<String> missedMutants() {
        return steps.stream()
                .filter(step -> step.startsWith(Mutants.MISSED))
                .map(step -> step.substring(Mutants.MISSED.length()))
                .toList();
    }

    public List<String> otherSteps() {
        return steps.stream().filter(step -> !step.startsWith(Mutants.MISSED)).toList();
    }

    public String path() {
        return path(course, id);
    }

    static String path(String course, String id) {
        return "/courses/" + course + "/publications/" + id;
    }
}
