package org.pathmark.web.gradebook;

import static java.util.stream.Collectors.joining;

import io.javalin.http.Context;
import java.util.List;
import java.util.stream.Stream;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;

/**
 * How many of a table's grades are not final.
 *
 * @param pending those that an upload which is still being graded could change
 * @param unmarked those with a part that has yet to be marked by hand, or whose work has changed since
 */
public record Unsettled(long pending, long unmarked) {
    static Unsettled in(List<Gradebook.Row> rows, List<CourseAssignment> among) {
        List<Grade> grades =
                rows.stream().flatMap(row -> among.stream().map(row::on)).toList();
        return new Unsettled(
                grades.stream().filter(Grade::isPending).count(),
                grades.stream().filter(Unsettled::needsMarker).count());
    }

    private static boolean needsMarker(Grade grade) {
        return grade.isUnmarked() || grade.isChangedSinceMarking();
    }

    /** Says so in an answer's headers, and returns a file's name that says so too. */
    String announce(Context context, String name) {
        context.header("Pathmark-Pending", String.valueOf(pending));
        context.header("Pathmark-Unmarked", String.valueOf(unmarked));
        return name
                + (pending == 0 ? "" : "-" + pending + "-still-being-graded")
                + (unmarked == 0 ? "" : "-" + unmarked + "-not-fully-marked");
    }

    /** Returns the heading of a last column that names what is unmarked in each row, if anything is. */
    Stream<String> heading() {
        return unmarked == 0 ? Stream.empty() : Stream.of("not final");
    }

    Stream<String> cell(Stream<Grade> grades) {
        return unmarked == 0
                ? Stream.empty()
                : Stream.of(grades.filter(Unsettled::needsMarker)
                        .flatMap(grade -> grade.parts().stream()
                                .filter(part -> !part.isMarked() || part.changedSince())
                                .map(part -> grade.courseAssignment().id() + " " + part.name()
                                        + (part.isMarked() ? " changed since marking" : " unmarked")))
                        .collect(joining("; ")));
    }
}
