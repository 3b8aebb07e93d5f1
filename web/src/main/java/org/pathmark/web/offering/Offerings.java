package org.pathmark.web.offering;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.COURSE;

import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import org.jooq.DSLContext;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Published;
import org.pathmark.engine.Grader;
import org.pathmark.web.access.Membership;

/** Finds a course's assignments, and their keys. */
public record Offerings(DSLContext sql, Grader grader) {
    public List<Offering> of(Membership member) {
        return sql.select(ASSIGNMENT.COURSE_ID, ASSIGNMENT.ID, ASSIGNMENT.TITLE, ASSIGNMENT.MAX_SCORE)
                .from(ASSIGNMENT)
                .where(ASSIGNMENT.COURSE_ID.eq(member.course()))
                .orderBy(ASSIGNMENT.TITLE)
                .fetch(org.jooq.Records.mapping(Offering::new));
    }

    public Offering require(Membership member, String id) {
        return of(member).stream()
                .filter(offering -> offering.id().equals(id))
                .findFirst()
                .orElseThrow(() -> new NotFoundResponse("This course has no such assignment."));
    }

    public Coursework coursework(String id) {
        return grader.catalog().find(id).orElseThrow();
    }

    /** Returns an assignment with the key that holds this course's own hidden cases. */
    public Published published(String course, String id) throws IOException {
        return grader.publish(
                coursework(id), sql.fetchSingle(COURSE, COURSE.ID.eq(course)).getSecret());
    }
}
