package org.pathmark.course.notice;

import static java.util.function.Predicate.not;
import static org.pathmark.db.generated.Tables.NOTICE;

import java.util.List;
import java.util.function.Predicate;
import org.pathmark.course.people.Membership;
import org.pathmark.db.Database;
import org.pathmark.db.Notices;

/**
 * One person's notices in one course, as a page finds them.
 *
 * @param left those that are still unread
 * @param opened those that this page has just read
 */
public record Unread(List<Notice> left, List<Notice> opened) {
    public static final Unread NONE = new Unread(List.of(), List.of());

    public static Unread of(Database database, Membership member) {
        return reading(database, member, _ -> false);
    }

    /** Reads the notices of what a page shows. Call it before looking that up, so that a change in between is told again. */
    public static Unread reading(Database database, Membership member, Predicate<Notice> shown) {
        List<Notice> all = Notice.where(
                database.reads(),
                database.now(),
                NOTICE.ACCOUNT_ID.eq(member.viewer().id()).and(NOTICE.COURSE_ID.eq(member.course())));
        List<Notice> opened = all.stream().filter(shown).toList();
        if (!opened.isEmpty()) {
            Notices.read(database, opened.stream().map(Notice::id).toList());
        }
        return new Unread(all.stream().filter(not(shown)).toList(), opened);
    }

    public List<NoticeLine> lines() {
        return NoticeLine.ofEachPage(left);
    }

    public List<NoticeLine> openedLines() {
        return NoticeLine.ofEachKind(opened.stream());
    }

    public List<NoticeLine> onAssignment(String assignment) {
        return NoticeLine.ofEachKind(
                left.stream().filter(notice -> notice.assignment().equals(assignment)));
    }

    public List<NoticeLine> onUpload(long upload) {
        return NoticeLine.ofEachKind(left.stream().filter(notice -> notice.isOnUpload(upload)));
    }

    public long requests() {
        return left.stream().filter(Notice::isRequest).count();
    }
}
