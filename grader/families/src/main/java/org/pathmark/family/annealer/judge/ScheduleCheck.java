package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.expect;

import java.util.List;
import org.pathmark.family.annealer.run.ScheduleTrial;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** A schedule, tried with the student's other two methods. */
public record ScheduleCheck(ScheduleTrial trial, List<Case> cases, StateCoordinates map) implements AnnealerCheck {
    @Override
    public Check withCases(List<Case> others) {
        return new ScheduleCheck(trial, others, map);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        return new ScheduleJudge(this, expect(ScheduleTrial.Result.class, evidence));
    }
}
