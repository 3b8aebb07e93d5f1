package org.pathmark.publish;

import static org.assertj.core.api.Assertions.assertThat;

import java.util.List;
import java.util.Random;
import net.jqwik.api.ForAll;
import net.jqwik.api.Property;
import org.junit.jupiter.api.Test;
import org.pathmark.builtin.informed.Reference;
import org.pathmark.grading.Judging;
import org.pathmark.grading.Selection;
import org.pathmark.judge.Outcome;
import org.pathmark.key.Check;
import org.pathmark.report.CaseResult;
import org.pathmark.report.Verdict;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Hunt;

/** Whatever numbers a subverted runner sends, the judge gives a verdict and never fails itself. */
class MangledEvidenceTest {
    private static final List<Check> CHECKS = Rehearsal.INFORMED.checks().stream()
            .filter(check -> check.cases().get(0).id().matches(".*/(trap|best)/.*|.*/queens"))
            .toList();

    private static CaseResult judge(Check check, Evidence evidence) {
        Judging judging = new Judging(Selection.all());
        judging.add(check, new Outcome.Observed(evidence, ""));
        return judging.results(Rehearsal.INFORMED).get(0);
    }

    @Property(seed = "2", tries = 1500)
    void theJudgeAlwaysGivesAVerdict(@ForAll long seed) {
        Random random = new Random(seed);
        Check check = CHECKS.get(random.nextInt(CHECKS.size()));
        CaseResult result = judge(check, Mangler.mangle(Rehearsal.run(check, new Reference(), 0), random));
        assertThat(result.verdict()).isIn(Verdict.PASSED, Verdict.FAILED, Verdict.CRASHED);
        assertThat(result.score()).isBetween(0.0, result.maxScore());
    }

    @Test
    void evidenceOfTheWrongKindOrLengthIsACrashedCase() {
        List<Evidence> wrong = List.of(
                new Evidence.Estimates(new double[3], new double[0], Hunt.NONE),
                new Evidence.Searches(List.of()),
                new Evidence.Walks(List.of()));
        for (Check check : Rehearsal.INFORMED.checks()) {
            assertThat(wrong).allMatch(evidence -> judge(check, evidence).verdict() == Verdict.CRASHED);
        }
    }
}
