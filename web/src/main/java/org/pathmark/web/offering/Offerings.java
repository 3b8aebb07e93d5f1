package org.pathmark.web.offering;

import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.CONTENT;
import static org.pathmark.db.generated.Tables.COURSE;
import static org.pathmark.db.generated.Tables.EDITION;

import com.google.common.cache.Cache;
import com.google.common.cache.CacheBuilder;
import io.javalin.http.NotFoundResponse;
import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Records;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.Coursework;
import org.pathmark.catalog.Keys;
import org.pathmark.catalog.Published;
import org.pathmark.db.Editions;
import org.pathmark.web.access.Membership;

/** Finds a course's assignments, and their keys. */
public final class Offerings {
    /** A key takes up to a few tens of megabytes, and one that is dropped is read from disk again. */
    private static final int MOST_KEYS_IN_MEMORY = 16;

    private record Edition(String course, String id, int number) {}

    private final DSLContext sql;
    private final Keys keys;
    private final Cache<Edition, Published> loaded = CacheBuilder.newBuilder()
            .concurrencyLevel(1)
            .maximumSize(MOST_KEYS_IN_MEMORY)
            .build();

    public Offerings(DSLContext sql, Keys keys) {
        this.sql = sql;
        this.keys = keys;
    }

    public static Editions.Draft draft(String course, Published published, long author) {
        Coursework coursework = published.coursework();
        return new Editions.Draft(
                course,
                coursework.id(),
                coursework.title(),
                published.maxScore(),
                coursework.settings().feedback().name(),
                coursework.bundle().zip(),
                author);
    }

    public List<Offering> of(Membership member) {
        return list(ASSIGNMENT.COURSE_ID.eq(member.course()));
    }

    public Optional<Offering> find(String course, String id) {
        return list(ASSIGNMENT.COURSE_ID.eq(course).and(ASSIGNMENT.ID.eq(id))).stream()
                .findFirst();
    }

    public Offering require(Membership member, String id) {
        return find(member.course(), id).orElseThrow(() -> new NotFoundResponse("This course has no such assignment."));
    }

    private List<Offering> list(Condition condition) {
        return sql.select(
                        ASSIGNMENT.COURSE_ID, ASSIGNMENT.ID, ASSIGNMENT.EDITION, ASSIGNMENT.TITLE, ASSIGNMENT.MAX_SCORE)
                .from(ASSIGNMENT)
                .where(condition)
                .orderBy(ASSIGNMENT.TITLE)
                .fetch(Records.mapping(Offering::new));
    }

    /** Returns the seed of a course's hidden cases. */
    public long secret(String course) {
        return sql.fetchSingle(COURSE, COURSE.ID.eq(course)).getSecret();
    }

    public Published published(Offering offering) throws IOException {
        return published(offering.course(), offering.id(), offering.edition());
    }

    /** Returns an edition with the key that holds its course's own hidden cases. Its version starts with its number. */
    public Published published(String course, String id, int number) throws IOException {
        try {
            return loaded.get(new Edition(course, id, number), () -> {
                byte[] bundle = sql.select(CONTENT.BYTES)
                        .from(EDITION)
                        .join(CONTENT)
                        .on(CONTENT.HASH.eq(EDITION.CONTENT_HASH))
                        .where(EDITION.COURSE_ID.eq(course), EDITION.ASSIGNMENT_ID.eq(id), EDITION.NUMBER.eq(number))
                        .fetchSingle()
                        .value1();
                Published published = keys.publish(Coursework.of(Bundle.unzip(bundle)), secret(course));
                return published.named(number + "-" + published.version());
            });
        } catch (ExecutionException e) {
            throw new IOException("The key of " + id + " could not be had.", e.getCause());
        }
    }
}
