package org.pathmark.web.gradebook;

import static java.util.Comparator.comparing;
import static java.util.stream.Collectors.toCollection;

import com.google.common.collect.Lists;
import io.javalin.http.Context;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.grade.Transcript;
import org.pathmark.course.people.People;
import org.pathmark.course.people.Person;
import org.pathmark.web.page.Csv;
import org.pathmark.web.page.ListQuery;

/** The grades of a course's students with hidden cases counted, in the order of their names. */
public record Gradebook(List<CourseAssignment> courseAssignments, List<Row> rows) {
    /** One student. */
    public record Row(Person person, Transcript transcript) {
        public Grade on(CourseAssignment courseAssignment) {
            return transcript.on(courseAssignment.id());
        }
    }

    public Stream<Grade> grades(CourseAssignment courseAssignment) {
        return rows.stream().map(row -> row.on(courseAssignment));
    }

    public Gradebook withoutExcused(CourseAssignment courseAssignment) {
        return new Gradebook(
                courseAssignments,
                rows.stream()
                        .filter(row -> !row.on(courseAssignment).work().isExcused())
                        .toList());
    }

    /** Returns each student's counted upload. A group's comes once for each member. */
    public List<SubmissionSummary> counted(CourseAssignment courseAssignment) {
        return grades(courseAssignment)
                .flatMap(grade -> Stream.ofNullable(grade.counted()))
                .map(ScoredUpload::upload)
                .toList();
    }

    public List<String> sections() {
        return People.sections(Lists.transform(rows, Row::person));
    }

    /**
     * Returns the rows that a page's address asks for, in its order.
     *
     * @param among the assignments in which "missing", "late" and the like are looked for
     * @param column gives a row's number in the named column, for sorting
     */
    List<Row> select(
            ListQuery query,
            List<CourseAssignment> among,
            Instant now,
            BiFunction<Row, String, Optional<? extends Number>> column) {
        Predicate<Grade> shown = switch (query.get("show")) {
            case "missing" -> grade -> grade.isMissingAt(now);
            case "late" -> Grade::isLate;
            case "not started" -> Grade::isNotStarted;
            case "unmarked" -> Grade::isUnmarked;
            case "stuck" -> Grade::isStuck;
            default -> grade -> true;
        };
        String sort = query.get("sort").replaceFirst("^-", "");
        List<Row> found = rows.stream()
                .filter(row -> query.includes(row.person())
                        && (among.isEmpty() || among.stream().map(row::on).anyMatch(shown)))
                .collect(toCollection(ArrayList::new));
        if (sort.equals("_section")) {
            found.sort(comparing(row -> row.person().place().section()));
        } else if (!sort.isEmpty() && !sort.equals("_name")) {
            found.sort(comparing(
                    row -> column.apply(row, sort).map(Number::doubleValue).orElse(-1.0)));
        }
        return query.get("sort").startsWith("-") ? Lists.reverse(found) : found;
    }

    /** Sends a table of students as a file. Each row starts with their {@link #identity}. */
    public static void send(Context context, String name, Stream<String> columns, Stream<List<String>> rows) {
        Csv.send(
                context,
                name + ".csv",
                Stream.concat(Stream.of("login", "name", "student id", "section"), columns)
                        .toList(),
                rows);
    }

    /** Returns the cells that start each row of an exported table. */
    public static Stream<String> identity(Person person) {
        return Stream.of(
                person.login(),
                person.name(),
                person.place().studentId(),
                person.place().section());
    }
}
