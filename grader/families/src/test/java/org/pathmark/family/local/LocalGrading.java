package org.pathmark.family.local;

import java.util.List;
import java.util.Set;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.pathmark.build.KeyBuilder;
import org.pathmark.builtin.local.LocalSearchAssignment;
import org.pathmark.family.InProcessGrading;
import org.pathmark.grading.Selection;
import org.pathmark.key.Key;
import org.pathmark.report.Counterexample;
import org.pathmark.report.Diagnosis;
import org.pathmark.report.Report;

/** Grades one method of the local-search assignment in this JVM. */
final class LocalGrading {
    static final Key KEY = KeyBuilder.build(new LocalSearchAssignment(), List.of(), 0);

    private LocalGrading() {}

    static Report grade(String method, Object solution) {
        return InProcessGrading.grade(KEY, solution, Selection.matching(id -> id.startsWith(method + "/")));
    }

    /** Returns the ids of all the causes that a report names. */
    static Set<String> causes(Report report) {
        return report.cases().stream()
                .flatMap(result -> Stream.concat(
                        result.diagnoses().stream(),
                        result.counterexamples().stream().flatMap(found -> Stream.ofNullable(found.diagnosis()))))
                .map(Diagnosis::id)
                .collect(Collectors.toCollection(TreeSet::new));
    }

    static List<Counterexample> counterexamples(Report report) {
        return report.cases().stream()
                .flatMap(result -> result.counterexamples().stream())
                .toList();
    }
}
