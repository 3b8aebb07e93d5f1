package org.pathmark.course.assignment;

import static java.util.Objects.requireNonNull;
import static org.pathmark.db.generated.Tables.ASSIGNMENT;
import static org.pathmark.db.generated.Tables.EDITION;

import com.google.common.io.ByteSource;
import com.google.common.io.MoreFiles;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.security.SecureRandom;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Result;
import org.jooq.impl.DSL;
import org.pathmark.catalog.AssignmentPackage;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Keys;
import org.pathmark.course.RefusedException;
import org.pathmark.course.RefusedException.Reason;
import org.pathmark.course.people.Membership;
import org.pathmark.db.AnswerKeys;
import org.pathmark.db.Database;
import org.pathmark.db.Edit;
import org.pathmark.db.ManualParts;
import org.pathmark.db.PostgresEngine;
import org.pathmark.db.Rules;
import org.pathmark.db.StoredFiles;
import org.pathmark.db.generated.tables.records.AssignmentRecord;
import org.pathmark.db.generated.tables.records.EditionRecord;
import org.pathmark.intake.Rejection;
import org.pathmark.report.Feedback;

/** Finds a course's assignments, and their keys. */
public final class CourseAssignments {

    private final Database database;
    private final DSLContext sql;
    private final Keys keys;
    private final KeyedAssignmentCache<VersionId> loaded = new KeyedAssignmentCache<>();

    /** A key is held whole in memory on its way to or from the database, so only one goes at a time. */
    private final Object sharing = new Object();

    public CourseAssignments(Database database, Keys keys) {
        this.database = database;
        sql = database.reads();
        this.keys = keys;
    }

    /** Returns a course's assignments, released or not, the first due first. To all that reads them here, a removed one does not exist. */
    public static List<CourseAssignment> all(DSLContext sql, String course) {
        return where(sql, course, ASSIGNMENT.REMOVED.isFalse());
    }

    public static List<CourseAssignment> removed(DSLContext sql, String course) {
        return where(sql, course, ASSIGNMENT.REMOVED.isTrue());
    }

    public static boolean isRemoved(DSLContext sql, String course, String id) {
        return sql.fetchExists(
                ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(course), ASSIGNMENT.ID.eq(id), ASSIGNMENT.REMOVED.isTrue());
    }

    /** Tells whether no assignment has an id, not even a removed one. */
    public boolean isFree(String course, String id) {
        return !sql.fetchExists(ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(course), ASSIGNMENT.ID.eq(id));
    }

    private static List<CourseAssignment> where(DSLContext sql, String course, Condition which) {
        List<AssignmentRecord> assignments = sql.selectFrom(ASSIGNMENT)
                .where(ASSIGNMENT.COURSE_ID.eq(course), which)
                .orderBy(
                        DSL.coalesce(ASSIGNMENT.DUE_AT, ASSIGNMENT.CLOSE_AT).nullsLast(),
                        ASSIGNMENT.TITLE,
                        ASSIGNMENT.ID)
                .fetch();
        Map<String, Result<EditionRecord>> versions = sql.selectFrom(EDITION)
                .where(EDITION.COURSE_ID.eq(course))
                .orderBy(EDITION.NUMBER)
                .fetchGroups(EDITION.ASSIGNMENT_ID);
        return assignments.stream()
                .map(row -> read(sql, row, requireNonNull(versions.get(row.getId()))))
                .toList();
    }

    private static CourseAssignment read(DSLContext sql, AssignmentRecord row, Result<EditionRecord> versions) {
        return new CourseAssignment(
                row.getCourseId(),
                row.getId(),
                row.getTitle(),
                Rules.of(row),
                row.getHiddenReleased(),
                versions.map(version -> new CourseAssignment.Version(
                        version.getNumber(),
                        version.getMaxScore(),
                        version.getVisibleMaxScore(),
                        Feedback.valueOf(version.getFeedback()))),
                HandMarking.read(sql, row, ManualParts.of(versions.getLast())));
    }

    public Optional<CourseAssignment> find(String course, String id) {
        return find(sql, course, id);
    }

    /** Returns an assignment as it is within an edit. */
    public static CourseAssignment in(Edit edit, String id) {
        return find(edit.sql(), edit.course(), id).orElseThrow(CourseAssignments::missing);
    }

    public static Optional<CourseAssignment> find(DSLContext sql, String course, String id) {
        return all(sql, course).stream()
                .filter(courseAssignment -> courseAssignment.id().equals(id))
                .findFirst();
    }

    /** Returns an assignment of the member's course. To a student, one that is not released does not exist. */
    public CourseAssignment require(Membership member, String id) {
        return find(member.course(), id)
                .filter(courseAssignment -> member.isStaff() || courseAssignment.isReleasedAt(database.now()))
                .orElseThrow(CourseAssignments::missing);
    }

    public static RefusedException missing() {
        return new RefusedException(Reason.NOT_FOUND, "This course has no such assignment.");
    }

    /** Returns the seed of an assignment's hidden cases, or a new one if the course has no such assignment. */
    public long secret(String course, String id) {
        return sql.fetchOptional(ASSIGNMENT, ASSIGNMENT.COURSE_ID.eq(course), ASSIGNMENT.ID.eq(id))
                .map(AssignmentRecord::getSecret)
                .orElseGet(() -> new SecureRandom().nextLong());
    }

    public KeyedAssignment published(CourseAssignment courseAssignment) throws IOException {
        return published(
                courseAssignment.course(),
                courseAssignment.id(),
                courseAssignment.current().number());
    }

    /** Returns a version with the key that holds its own hidden cases. The name of that key starts with the number. */
    public KeyedAssignment published(String course, String id, int number) throws IOException {
        try {
            return loaded.get(
                    new VersionId(course, id, number), () -> bundle(course, id, number), assignmentPackage -> {
                        long secret = secret(course, id);
                        KeyedAssignment published = withKey(assignmentPackage, secret);
                        return new KeyedAssignmentCache.Loaded(
                                published.named(number + "-" + published.version()),
                                Files.size(keys.file(assignmentPackage, secret)));
                    });
        } catch (ExecutionException e) {
            throw new IOException("The key of " + id + " could not be had.", e.getCause());
        }
    }

    private ByteSource bundle(String course, String id, int number) {
        return StoredFiles.source(
                sql,
                sql.fetchSingle(
                                EDITION,
                                EDITION.COURSE_ID.eq(course),
                                EDITION.ASSIGNMENT_ID.eq(id),
                                EDITION.NUMBER.eq(number))
                        .getContentHash());
    }

    /** Where machines share the database, the first to need a key builds it for all. */
    private KeyedAssignment withKey(AssignmentPackage assignmentPackage, long secret) throws IOException, Rejection {
        if (!(database.engine() instanceof PostgresEngine)) {
            return keys.publish(assignmentPackage, secret);
        }
        Path file = keys.file(assignmentPackage, secret);
        String hash = MoreFiles.getNameWithoutExtension(file);
        boolean shared;
        synchronized (sharing) {
            Optional<byte[]> key = new AnswerKeys(database).find(hash);
            shared = key.isPresent();
            if (shared) {
                keys.adopt(key.get(), file);
            }
        }
        KeyedAssignment published = keys.publish(assignmentPackage, secret);
        if (!shared) {
            synchronized (sharing) {
                new AnswerKeys(database).store(hash, Files.readAllBytes(file));
            }
        }
        return published;
    }
}
