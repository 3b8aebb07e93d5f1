package org.pathmark.course.grade;

import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import org.pathmark.db.Mark;

/**
 * The named files of one student or group on one assignment, and the marks that they have been given.
 *
 * @param attachments oldest first
 * @param withheld whether the marks have been taken out, since the reader may not know them
 */
public record WrittenWork(List<Attachment> attachments, List<Mark> marks, boolean withheld) {
    public static final WrittenWork NONE = new WrittenWork(List.of(), List.of(), false);

    /** Puts a group's together. A file that is sent again unchanged keeps the time of its first copy. */
    static WrittenWork of(List<WrittenWork> members, List<SubmissionSummary> uploads) {
        Map<String, Attachment> last = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        List<Attachment> changed = new ArrayList<>();
        for (Attachment copy : members.stream()
                .flatMap(member -> member.attachments.stream())
                .flatMap(copy -> copy.within(uploads).stream())
                .sorted(Arrival.ORDER)
                .toList()) {
            Attachment before = last.put(copy.name(), copy);
            // A copy in an upload may not have counted, which sending it alone puts right.
            if (before == null
                    || !copy.hash().equals(before.hash())
                    || (copy.submission() == null && before.submission() != null)) {
                changed.add(copy);
            }
        }
        return new WrittenWork(
                changed,
                members.stream().flatMap(member -> member.marks.stream()).toList(),
                false);
    }

    WrittenWork withoutMarks() {
        return new WrittenWork(attachments, List.of(), true);
    }

    /** Of the marks that a group's members have on a part, the one on the work that counts stands, or else the last that was given. */
    Optional<Mark> mark(String part, Mark.Basis counting) {
        return marks.stream()
                .filter(mark -> mark.part().equals(part))
                .max(Comparator.comparing((Mark mark) -> mark.basis().equals(counting))
                        .thenComparingLong(Mark::id));
    }
}
