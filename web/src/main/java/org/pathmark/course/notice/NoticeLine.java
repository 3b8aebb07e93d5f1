package org.pathmark.course.notice;

import static java.util.stream.Collectors.groupingBy;
import static java.util.stream.Collectors.toList;

import java.util.LinkedHashMap;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.pathmark.db.Notices;
import org.pathmark.report.Words;

/**
 * Some notices of one kind, as a page or a mail words them. It holds no grade, and nothing that was written.
 *
 * @param title the assignment's
 * @param path the page that shows the newest of them
 */
public record NoticeLine(String title, String text, String path) {
    /** Makes a line for each kind and page. */
    public static List<NoticeLine> ofEachPage(List<Notice> notices) {
        return lines(notices.stream(), notice -> List.of(notice.kind(), notice.assignment(), notice.path()));
    }

    static List<NoticeLine> ofEachKind(Stream<Notice> notices) {
        return lines(notices, Notice::kind);
    }

    private static List<NoticeLine> lines(Stream<Notice> notices, Function<Notice, Object> key) {
        return notices.collect(groupingBy(key, LinkedHashMap::new, toList())).values().stream()
                .map(alike -> new NoticeLine(
                        alike.getFirst().title(),
                        text(alike.getFirst().kind(), alike.size()),
                        alike.getFirst().path()))
                .toList();
    }

    private static String text(Notices.Kind kind, int count) {
        return switch (kind) {
            case COMMENT -> Words.count(count, "new comment");
            case REQUEST -> Words.count(count, "new regrade request");
            case ANSWER -> count == 1 ? "request answered" : count + " requests answered";
            case GRADE -> "grade changed";
            case RELEASE -> "marks released";
            case MARK -> "marks changed";
        };
    }
}
