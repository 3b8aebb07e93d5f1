package org.pathmark.course.grade;

import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.MARK;
import static org.pathmark.db.generated.Tables.RUN;
import static org.pathmark.db.generated.Tables.SUBMISSION;

import com.google.common.collect.ArrayListMultimap;
import com.google.common.collect.ImmutableListMultimap;
import com.google.common.collect.ListMultimap;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Function;
import org.jooq.Condition;
import org.jooq.DSLContext;
import org.jooq.Field;
import org.pathmark.db.Mark;
import org.pathmark.db.Submissions;
import org.pathmark.db.generated.tables.records.AttachmentRecord;

/** One person's uploads to a course, each with the run that stands, and their named files and marks, by assignment. */
record StudentSubmissions(ListMultimap<String, SubmissionSummary> byAssignment, Map<String, WrittenWork> written) {
    static final StudentSubmissions EMPTY = new StudentSubmissions(ImmutableListMultimap.of(), Map.of());

    /** Reads the work of some authors. One who has none is left out. */
    static Map<Long, StudentSubmissions> read(DSLContext sql, String course, Function<Field<Long>, Condition> authors) {
        Map<Long, StudentSubmissions> byAuthor = new HashMap<>();
        Function<Long, StudentSubmissions> of = author -> byAuthor.computeIfAbsent(
                author, _ -> new StudentSubmissions(ArrayListMultimap.create(), new HashMap<>()));
        sql.select(SubmissionSummary.FIELDS)
                .select(SUBMISSION.ASSIGNMENT_ID)
                .from(SUBMISSION)
                .join(RUN)
                .on(Submissions.STANDING)
                .where(SUBMISSION.COURSE_ID.eq(course), authors.apply(SUBMISSION.ACCOUNT_ID))
                .forEach(row -> of.apply(row.get(SUBMISSION.ACCOUNT_ID))
                        .byAssignment
                        .put(row.get(SUBMISSION.ASSIGNMENT_ID), SubmissionSummary.of(row)));
        sql.fetch(ATTACHMENT, ATTACHMENT.COURSE_ID.eq(course), authors.apply(ATTACHMENT.ACCOUNT_ID))
                .forEach(row -> of.apply(row.getAccountId())
                        .writtenFor(row.getAssignmentId())
                        .attachments()
                        .add(Attachment.of(row)));
        sql.fetch(MARK, MARK.COURSE_ID.eq(course), authors.apply(MARK.ACCOUNT_ID))
                .forEach(row -> of.apply(row.getAccountId())
                        .writtenFor(row.getAssignmentId())
                        .marks()
                        .add(Mark.of(row)));
        byAuthor.replaceAll((_, authored) -> new StudentSubmissions(
                ImmutableListMultimap.copyOf(authored.byAssignment), Map.copyOf(authored.written)));
        return byAuthor;
    }

    private WrittenWork writtenFor(String assignment) {
        return written.computeIfAbsent(assignment, _ -> new WrittenWork(new ArrayList<>(), new ArrayList<>(), false));
    }

    /** Returns this with an upload added, in place of any that has its id. */
    StudentSubmissions with(String assignment, SubmissionSummary upload) {
        ListMultimap<String, SubmissionSummary> changed = ArrayListMultimap.create(byAssignment);
        changed.get(assignment).removeIf(old -> old.id() == upload.id());
        changed.put(assignment, upload);
        return new StudentSubmissions(changed, written);
    }

    /** Does the same for a named file. One that is not stored yet has no id, and will get the highest. */
    StudentSubmissions with(AttachmentRecord row) {
        Attachment file =
                Attachment.of(row.get(ATTACHMENT.ID) == null ? row.copy().with(ATTACHMENT.ID, Long.MAX_VALUE) : row);
        WrittenWork before = written.getOrDefault(row.getAssignmentId(), WrittenWork.NONE);
        List<Attachment> files = new ArrayList<>(before.attachments());
        files.removeIf(old -> old.id() == file.id() && old.name().equals(file.name()));
        files.add(file);
        Map<String, WrittenWork> changed = new HashMap<>(written);
        changed.put(row.getAssignmentId(), new WrittenWork(files, before.marks(), false));
        return new StudentSubmissions(byAssignment, changed);
    }

    boolean hasPending() {
        return byAssignment.values().stream().anyMatch(upload -> upload.status().isPending());
    }
}
