package org.pathmark.course.submission;

import static java.util.Objects.requireNonNullElse;
import static org.pathmark.db.generated.Tables.ATTACHMENT;
import static org.pathmark.db.generated.Tables.UPLOAD_NOTE;

import com.google.common.collect.Streams;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jooq.DSLContext;
import org.jspecify.annotations.Nullable;
import org.pathmark.course.Show;
import org.pathmark.course.grade.Attachment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.Lateness;
import org.pathmark.course.grade.ScoredFile;
import org.pathmark.report.Words;

/**
 * The files that an assignment asks for, with the copies that a student or group has sent.
 *
 * @param notes sentences on what became of one upload's files
 */
public record FileList(List<Entry> entries, List<String> notes) {
    private static final FileList NONE = new FileList(List.of(), List.of());

    /**
     * One name that is asked for.
     *
     * @param counting null if the file is missing
     * @param others newest first
     */
    public record Entry(String name, @Nullable Copy counting, List<Copy> others) {}

    /** One copy, and the name under which it came. */
    public record Copy(Attachment attachment, Lateness lateness, String sentAs) {
        public boolean isRenamed() {
            return !sentAs.equalsIgnoreCase(attachment.name());
        }
    }

    /** One file may be refused for several names, in the same words. */
    public FileList {
        notes = notes.stream().distinct().toList();
    }

    /** Lists a grade's files, and why the latest upload did not bring those that are missing. */
    public static FileList of(DSLContext sql, Grade grade) {
        FileList list = new FileList(entries(sql, grade), List.of());
        return list.missing().isEmpty() || grade.latest().isEmpty()
                ? list
                : new FileList(
                        list.entries,
                        sql.selectFrom(UPLOAD_NOTE)
                                .where(
                                        UPLOAD_NOTE.SUBMISSION_ID.eq(
                                                grade.latest().get().upload().id()),
                                        UPLOAD_NOTE.NAME.in(list.missing()))
                                .orderBy(UPLOAD_NOTE.NAME)
                                .fetch(UPLOAD_NOTE.BODY));
    }

    /** Lists them for one upload's report. A trial's files are nobody's, so it has only notes. */
    public static FileList of(DSLContext sql, Attempt attempt) {
        List<String> asked = attempt.courseAssignment().handMarking().files();
        if (asked.isEmpty()) {
            return NONE;
        }
        List<String> notes = new ArrayList<>(sql.selectFrom(UPLOAD_NOTE)
                .where(UPLOAD_NOTE.SUBMISSION_ID.eq(attempt.id()))
                .orderBy(UPLOAD_NOTE.NAME)
                .fetch(UPLOAD_NOTE.BODY));
        if (attempt.upload().trial()) {
            List<String> held = sql.fetch(
                            ATTACHMENT,
                            ATTACHMENT.COURSE_ID.eq(attempt.member().course()),
                            ATTACHMENT.ACCOUNT_ID.eq(attempt.upload().author()),
                            ATTACHMENT.SUBMISSION_ID.eq(attempt.id()))
                    .getValues(ATTACHMENT.NAME);
            asked.forEach(name -> notes.add("This trial has " + (held.contains(name) ? "" : "no ") + name + "."));
            return new FileList(List.of(), notes);
        }
        List<Entry> entries = entries(sql, attempt.grade());
        if (!attempt.upload().status().isPending()) {
            entries.forEach(entry -> noteOn(entry, attempt.id()).ifPresent(notes::add));
        }
        return new FileList(entries, notes);
    }

    private static Optional<String> noteOn(Entry entry, long upload) {
        Copy counting = entry.counting;
        return counting == null
                ? Optional.empty()
                : entry.others.stream()
                        .filter(copy -> Objects.equals(copy.attachment.submission(), upload)
                                && !copy.lateness.closedOut()
                                && copy.attachment.at().isAfter(counting.attachment.at()))
                        .findFirst()
                        .map(_ -> "This upload does not count, so its " + entry.name
                                + " does not replace the earlier one. If it should, send it by itself.");
    }

    private static List<Entry> entries(DSLContext sql, Grade grade) {
        Map<Long, String> sentAs = grade.copies().isEmpty()
                ? Map.of()
                : sql.select(ATTACHMENT.ID, ATTACHMENT.SENT_AS)
                        .from(ATTACHMENT)
                        .where(
                                ATTACHMENT.COURSE_ID.eq(grade.courseAssignment().course()),
                                ATTACHMENT.ACCOUNT_ID.in(grade.work().team()))
                        .fetchMap(ATTACHMENT.ID, ATTACHMENT.SENT_AS);
        List<Entry> entries = new ArrayList<>();
        for (String name : grade.courseAssignment().handMarking().files()) {
            Optional<ScoredFile> counting = grade.file(name);
            Stream<ScoredFile> others = grade.copies().reversed().stream()
                    .filter(file ->
                            file.attachment().name().equalsIgnoreCase(name) && !counting.equals(Optional.of(file)));
            entries.add(new Entry(
                    name,
                    counting.map(file -> copy(file, sentAs)).orElse(null),
                    others.map(file -> copy(file, sentAs)).toList()));
        }
        return entries;
    }

    private static Copy copy(ScoredFile file, Map<Long, String> sentAs) {
        Attachment attachment = file.attachment();
        return new Copy(
                attachment, file.lateness(), requireNonNullElse(sentAs.get(attachment.id()), attachment.name()));
    }

    Optional<Entry> entry(String name) {
        return entries.stream().filter(entry -> entry.name.equals(name)).findFirst();
    }

    public List<String> missing() {
        return entries.stream()
                .filter(entry -> entry.counting == null)
                .map(Entry::name)
                .toList();
    }

    /** Says it all in lines of plain text. */
    public Stream<String> lines() {
        return Streams.concat(
                entries.stream()
                        .flatMap(entry -> Stream.ofNullable(entry.counting))
                        .map(FileList::line),
                Stream.of(missing())
                        .filter(names -> !names.isEmpty())
                        .map(names -> "Missing: " + String.join(", ", names)
                                + ". A file that is sent by itself uses no attempt."),
                notes.stream());
    }

    private static String line(Copy copy) {
        Lateness late = copy.lateness;
        return copy.attachment.name() + " is handed in" + (copy.isRenamed() ? ", as " + copy.sentAs : "") + "."
                + (late.isLate() ? " It is " + Words.count(late.daysLate(), "day") + " late, " + cost(late) + "." : "");
    }

    /** Says what its lateness costs a file. */
    public static String cost(Lateness late) {
        return late.penaltyPercent().signum() > 0
                ? "which costs " + Show.points(late.penaltyPercent()) + "% of its mark"
                : late.daysCovered() > 0 ? "which late days cover" : "which costs nothing";
    }
}
