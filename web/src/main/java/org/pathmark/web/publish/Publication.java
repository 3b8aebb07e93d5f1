package org.pathmark.web.publish;

import static org.pathmark.db.generated.Tables.NODE;
import static org.pathmark.db.generated.Tables.PUBLICATION;

import java.util.List;
import java.util.Optional;
import org.jooq.DSLContext;
import org.pathmark.db.Nodes;
import org.pathmark.web.access.Membership;

/**
 * How far one attempt to publish has come.
 *
 * @param status {@code running}, {@code published} or {@code failed}
 * @param assignment its id, once it is published
 */
public record Publication(
        String id, String course, String status, List<String> steps, String message, String assignment) {
    static Optional<Publication> find(DSLContext sql, Membership instructor, String id) {
        return sql.fetchOptional(PUBLICATION, PUBLICATION.ID.eq(id), PUBLICATION.COURSE_ID.eq(instructor.course()))
                .map(row -> {
                    boolean orphaned = row.getStatus().equals("running")
                            && !sql.fetchExists(NODE, NODE.NAME.eq(row.getNode()), Nodes.alive());
                    return new Publication(
                            id,
                            row.getCourseId(),
                            orphaned ? "failed" : row.getStatus(),
                            row.getSteps().lines().toList(),
                            orphaned ? "The server stopped while it was validating. Publish again." : row.getMessage(),
                            row.getAssignmentId());
                });
    }

    public String path() {
        return "/courses/" + course + "/publications/" + id;
    }
}
