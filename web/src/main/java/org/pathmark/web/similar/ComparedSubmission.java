package org.pathmark.web.similar;

import static java.util.stream.Collectors.joining;

import com.google.common.collect.Lists;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.Grade;
import org.pathmark.course.grade.ScoredUpload;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.people.Person;
import org.pathmark.report.Status;
import org.pathmark.web.gradebook.Gradebook;

/** The upload by which a student or a group is compared: the one that counts, or else their last that was graded. */
public record ComparedSubmission(SubmissionSummary upload, List<Person> authors) {
    /** A group has one entry, so its members are never compared with each other. */
    static List<ComparedSubmission> all(Gradebook book, CourseAssignment courseAssignment) {
        Map<Set<Long>, ComparedSubmission> byTeam = new LinkedHashMap<>();
        for (Gradebook.Row row : book.rows()) {
            Grade grade = row.on(courseAssignment);
            Optional.ofNullable(grade.counted())
                    .map(ScoredUpload::upload)
                    .or(() -> Lists.reverse(grade.work().uploads()).stream()
                            .filter(upload -> upload.status() == Status.GRADED && !upload.trial())
                            .findFirst())
                    .ifPresent(upload -> byTeam.computeIfAbsent(
                                    grade.work().team(), team -> new ComparedSubmission(upload, new ArrayList<>()))
                            .authors()
                            .add(row.person()));
        }
        return List.copyOf(byTeam.values());
    }

    public String names() {
        return authors.stream()
                .map(author -> author.name() + (author.namesake() ? " (" + author.login() + ")" : ""))
                .collect(joining(" and "));
    }
}
