package org.pathmark.suites;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import org.junit.jupiter.api.BeforeAll;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.parallel.Execution;
import org.junit.jupiter.api.parallel.ExecutionMode;
import org.pathmark.catalog.Bundle;
import org.pathmark.catalog.KeyedAssignment;
import org.pathmark.engine.Graders;
import org.pathmark.grading.Selection;
import org.pathmark.intake.Upload;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Report;
import org.pathmark.report.Status;

/** What a named class lacks is told by name, and costs only the tests that need it. */
@Execution(ExecutionMode.CONCURRENT)
class SignatureTest {
    private static Bundle reference;
    private static KeyedAssignment assignment;

    @BeforeAll
    static void publish() throws Exception {
        Bundle project = Instructor.project("8puzzle");
        reference = Bundle.of(project.under("src/main/java/"));
        assignment = Instructor.publish(project);
    }

    private static List<CaseResult> failures(Bundle sources) {
        Report report =
                Graders.shared().grade(assignment, new Upload.InMemory("solution.zip", sources.zip()), Selection.all());
        assertThat(report.status()).as(report.message()).isEqualTo(Status.GRADED);
        return report.failures();
    }

    @Test
    void aMissingMethodAndOneOfAnotherTypeCostATestEach() {
        Bundle renamed = Instructor.edit(reference, "Board.java", "int dimension()", "int size()");
        Bundle retyped = Instructor.edit(renamed, "Board.java", "int hamming()", "long hamming()");
        assertThat(failures(retyped))
                .satisfiesExactlyInAnyOrder(
                        failure -> {
                            assertThat(failure.id()).isEqualTo("BoardTest/testTiles");
                            assertThat(failure.message()).contains("Board", "dimension()");
                        },
                        failure -> {
                            assertThat(failure.id()).isEqualTo("BoardTest/testHamming");
                            assertThat(failure.message()).contains("Board", "int", "hamming()");
                        });
    }

    @Test
    void aFailedAssertionGivesTheLineOfTheMethodThatWasCalledLast() {
        Bundle wrong = Instructor.edit(reference, "Board.java", "return count;", "return 2 * count;");
        assertThat(failures(wrong))
                .singleElement()
                .satisfies(failure -> assertThat(failure.explanation())
                        .anyMatch(line -> line.endsWith("Last called in your code: Board.hamming(Board.java:28)")));
    }

    @Test
    void aMissingClassCostsItsOwnTests() {
        assertThat(failures(reference.only("Board.java"::equals)))
                .hasSameSizeAs(assignment.key().cases().stream()
                        .filter(test -> test.method().equals("SolverTest"))
                        .toList())
                .allSatisfy(failure -> {
                    assertThat(failure.method()).isEqualTo("SolverTest");
                    assertThat(failure.message()).contains("Solver");
                });
    }
}
