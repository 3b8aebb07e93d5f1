package org.pathmark.web.insight;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.util.Comparator.comparingInt;
import static java.util.Objects.requireNonNull;
import static java.util.stream.Collectors.joining;

import com.google.common.collect.HashMultiset;
import com.google.common.collect.ListMultimap;
import com.google.common.collect.MultimapBuilder;
import com.google.common.collect.Multiset;
import com.google.common.collect.TreeMultiset;
import java.net.URLEncoder;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.ToIntFunction;
import org.pathmark.course.assignment.CourseAssignment;
import org.pathmark.course.grade.SubmissionSummary;
import org.pathmark.course.submission.Failures;
import org.pathmark.web.gradebook.CaseLabels;
import org.pathmark.web.gradebook.Gradebook;
import org.pathmark.web.gradebook.Gradebooks;
import org.pathmark.web.gradebook.RunCases;

/**
 * How one assignment's counted uploads fail, the commonest first. Excused students are left out.
 *
 * @param outdated how many of them were graded with an older version
 * @param unfailed how many cases were run and never failed
 */
public record CommonFailures(
        CourseAssignment courseAssignment,
        int counted,
        long outdated,
        int unfailed,
        List<FailureGroup> byDiagnosis,
        List<FailureGroup> byCase,
        CaseLabels labels) {
    /**
     * The students who share a diagnosis or fail a case. The text is its hint, or its verdicts.
     *
     * @param among how many could have: for a case, those whose upload ran it
     */
    public record FailureGroup(String id, String text, int students, int among) {}

    /** Takes the ids of any cases to leave out. */
    public static CommonFailures of(
            Gradebooks books, Gradebook book, CourseAssignment courseAssignment, Set<String> leftOut) {
        List<SubmissionSummary> counted = book.withoutExcused(courseAssignment).counted(courseAssignment);
        Map<Long, RunCases> runs = books.cases(counted);
        Multiset<String> ran = HashMultiset.create();
        ListMultimap<String, String> hints =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        ListMultimap<String, String> verdicts =
                MultimapBuilder.linkedHashKeys().arrayListValues().build();
        for (SubmissionSummary upload : counted) {
            RunCases run = requireNonNull(runs.get(upload.id()));
            run.ran().cases().keySet().forEach(ran::add);
            Failures failed = run.failures();
            failed.hints().forEach(hints::put);
            failed.misses()
                    .forEach(miss -> verdicts.put(miss.id(), miss.verdict().toString()));
        }
        ran.elementSet().removeAll(leftOut);
        verdicts.keySet().removeAll(leftOut);
        return new CommonFailures(
                courseAssignment,
                counted.size(),
                counted.stream()
                        .filter(upload ->
                                upload.version() != courseAssignment.current().number())
                        .count(),
                ran.elementSet().size() - verdicts.keySet().size(),
                groups(hints, id -> counted.size(), all -> all.get(0)),
                groups(
                        verdicts,
                        ran::count,
                        all -> TreeMultiset.create(all).entrySet().stream()
                                .map(kind -> kind.getCount() + " " + kind.getElement())
                                .collect(joining(", "))),
                CaseLabels.of(runs));
    }

    private static List<FailureGroup> groups(
            ListMultimap<String, String> texts, ToIntFunction<String> among, Function<List<String>, String> summary) {
        return texts.keySet().stream()
                .map(id -> new FailureGroup(
                        id, summary.apply(texts.get(id)), texts.get(id).size(), among.applyAsInt(id)))
                .sorted(comparingInt(FailureGroup::students).reversed())
                .toList();
    }

    public double share(FailureGroup group) {
        return (double) group.students() / group.among();
    }

    /** Returns the address of the table of those students, filtered by {@code failed} or {@code diagnosis}. */
    public String link(String filter, FailureGroup group) {
        return courseAssignment.path() + "/grades?" + filter + "=" + URLEncoder.encode(group.id(), UTF_8);
    }
}
