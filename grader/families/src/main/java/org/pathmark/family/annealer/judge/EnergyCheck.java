package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.expect;
import static org.pathmark.judge.EvidenceChecks.require;
import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.picture.Ranking;
import org.pathmark.family.annealer.run.EnergyTrial;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Finding;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.report.Picture;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** An energy ranks solutions as the objective does, and keeps a walk that may be overweight near the capacity. */
public record EnergyCheck(EnergyTrial trial, List<Case> cases) implements AnnealerCheck {
    private static final int MOST_POINTS = 60;

    @Override
    public Check withCases(List<Case> others) {
        return new EnergyCheck(trial, others);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        EnergyTrial.Result result = expect(EnergyTrial.Result.class, evidence);
        require(result.energies().length == trial.states().size(), "an energy for each state");
        return (aspect, _) -> aspect == AnnealerAspect.RANKS ? ranks(result) : overweight(result);
    }

    private Finding ranks(EnergyTrial.Result result) {
        Terms terms = new Terms(trial.objective());
        int[] asked = IntStream.range(0, trial.solutions())
                .filter(at -> trial.wasAsked(at, result))
                .toArray();
        return trial.misranked(result)
                .map(pair -> witness(
                                "Of these two " + terms.noun() + "s, the first is better, but its energy is not lower.",
                                pair,
                                result)
                        .orBecause(new EnergyCauses(trial, result, asked).ofRanking())
                        .drawing(() -> List.of(ranking(asked, pair, result))))
                .orElseGet(() -> Finding.right(
                        "It ranks " + count(asked.length, terms.noun()) + " as their " + terms.measure() + " does."));
    }

    private Finding overweight(EnergyTrial.Result result) {
        if (!(trial.objective() instanceof KnapsackObjective knapsack) || !result.strays()) {
            return Finding.right("Your neighbourhood proposed no overweight choice, so the energy needs no penalty.");
        }
        int[] solutions = IntStream.range(0, trial.solutions()).toArray();
        return trial.unpenalised(result)
                .map(pair -> witness(
                                "Your neighbourhood proposes overweight choices. The second choice here is far over the capacity of "
                                        + knapsack.capacity()
                                        + ", but its energy is not above that of the first, the best that we know.",
                                pair,
                                result)
                        .orBecause(new EnergyCauses(trial, result, solutions).ofPenalty(knapsack)))
                .orElseGet(() -> Finding.right("All " + count(trial.states().size() - solutions.length, "choice")
                        + " that are far overweight have a higher energy than the best solution."));
    }

    private Finding witness(String message, EnergyTrial.Inversion pair, EnergyTrial.Result result) {
        Terms terms = new Terms(trial.objective());
        return Finding.wrong(message)
                .showing(IntStream.of(pair.better(), pair.worse())
                        .mapToObj(at -> "Energy " + number(result.energies()[at]) + " for "
                                + terms.described(trial.states().get(at)))
                        .toList());
    }

    /** Draws the solutions around the pair, so that a small error is not lost in the range of them all. */
    private Picture ranking(int[] all, EnergyTrial.Inversion pair, EnergyTrial.Result result) {
        int apart = pair.worse() - pair.better();
        int[] asked = IntStream.of(all)
                .filter(at -> at >= pair.better() - apart / 4 && at <= pair.worse() + apart / 4)
                .toArray();
        int stride = Math.ceilDiv(asked.length, MOST_POINTS);
        return new Ranking(
                new Terms(trial.objective()).measure(),
                IntStream.range(0, asked.length)
                        .filter(at -> at % stride == 0)
                        .mapToObj(at -> point(asked[at], result))
                        .toList(),
                point(pair.better(), result),
                point(pair.worse(), result));
    }

    private Ranking.Point point(int state, EnergyTrial.Result result) {
        Objective objective = trial.objective();
        return new Ranking.Point(
                new Terms(objective).shown(objective.cost(trial.states().get(state))), result.energies()[state]);
    }
}
