package org.pathmark.family.problem.judge;

import java.util.List;
import org.pathmark.family.problem.run.FormulationTrial;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Prober;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.CrashCause;
import org.pathmark.key.Explanation;
import org.pathmark.key.Observation;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;
import org.pathmark.wire.MalformedException;

/**
 * A problem that the student formulated.
 *
 * @param model the reference's problem, with no edges out of its goals
 * @param states the text of the model's states
 */
public record FormulationCheck(FormulationTrial trial, List<Case> cases, Graph model, Labels states) implements Check {
    @Override
    public Check withCases(List<Case> others) {
        return new FormulationCheck(trial, others, model, states);
    }

    @Override
    public Explanation investigate(List<Observation> visible, Prober prober) {
        return CrashCause.EXPLANATION;
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        return new FormulationJudge(this, evidence);
    }
}
