package org.pathmark.validation;

import static java.nio.charset.StandardCharsets.UTF_8;

import java.io.IOException;
import java.util.List;
import java.util.Optional;
import java.util.regex.Pattern;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.catalog.Starter;
import org.pathmark.engine.Grader;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Rejection;
import org.pathmark.intake.Upload;
import org.pathmark.key.Case;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Status;
import org.pathmark.report.Verdict;

/**
 * Runs an assignment's problem where students will. The key is built with all of the project's files, and the reference
 * heuristic may never look ahead, so nothing else shows that the problem needs a file or class which students lack.
 */
final class DomainCheck {
    /** What follows a method's name in the starter, if it takes a state and a problem. */
    private static final String UNWRITTEN_HEURISTIC =
            "\\([^)]* (\\w+), [\\w.]+ (\\w+)\\)[^{;]*\\{\\s*)throw new UnsupportedOperationException\\([^;]*\\);";

    /** Some states are enough to make a problem load what it needs. */
    private static final String LOOKING_AHEAD =
            "$1if (calls++ < 2000) { $3.start(); $3.isGoal($2); $3.successors($2); } return 0; }"
                    + " private int calls; private void unused() {";

    private DomainCheck() {}

    static void run(Grader grader, KeyedAssignment whole) throws Rejection, IOException {
        if (whole.assignmentPackage().domain().isEmpty()) {
            return;
        }
        List<String> heuristics = whole.built().checks().stream()
                .flatMap(check -> check.cases().stream())
                .filter(subject -> subject.id().startsWith(subject.method() + "/admissible/"))
                .map(Case::method)
                .distinct()
                .toList();
        for (String method : heuristics) {
            String starter = Starter.derive(whole);
            String source = starter.replaceFirst("( " + Pattern.quote(method) + UNWRITTEN_HEURISTIC, LOOKING_AHEAD);
            if (!source.equals(starter)) {
                lookAhead(grader, whole, method, source);
            }
        }
    }

    private static void lookAhead(Grader grader, KeyedAssignment whole, String method, String source)
            throws Rejection, IOException {
        Report report = grader.grade(
                whole,
                new Upload.InMemory(Starter.FILE, source.getBytes(UTF_8)),
                Selection.matching(id -> id.startsWith(method + "/admissible/")));
        if (report.status() == Status.ERROR) {
            throw new IOException("The grader failed on a heuristic that looks ahead.");
        }
        Optional<String> fault = report.status() == Status.REJECTED
                ? Optional.of(report.message())
                : report.failures().stream()
                        .filter(result -> result.verdict() == Verdict.CRASHED)
                        .map(CaseResult::message)
                        .findFirst();
        if (fault.isPresent()) {
            String folder = whole.assignmentPackage()
                    .contract()
                    .replaceFirst("[^.]*$", "")
                    .replace('.', '/');
            throw new Rejection(
                    "The problem fails when a student's heuristic calls it. Students get only the interface's package, so"
                            + " every class that it uses must be there, and every data file in src/main/resources/"
                            + folder
                            + ". A student would be told:\n" + fault.get());
        }
    }
}
