package org.pathmark.suites;

import static org.assertj.core.api.Assertions.assertThat;

import org.junit.jupiter.api.Tag;
import org.junit.jupiter.api.Test;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.engine.Graders;
import org.pathmark.grading.Selection;
import org.pathmark.report.Report;

/** Views, cycles, streams, threads and exceptions behave across the sandboxes as they do in one JVM, where the key was built. */
@Tag("drill")
class CrossingTest {
    @Test
    void theReferencePassesAcrossTheSandboxes() throws Exception {
        KeyedAssignment assignment = Instructor.publish(Instructor.project("crossing"));
        Report report = Graders.shared()
                .grade(assignment, assignment.assignmentPackage().referenceSample(), Selection.all());
        assertThat(report.cases()).hasSizeGreaterThan(40);
        assertThat(report.failures()).isEmpty();
    }
}
