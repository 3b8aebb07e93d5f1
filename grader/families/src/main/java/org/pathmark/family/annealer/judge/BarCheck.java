package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.require;
import static org.pathmark.report.Words.count;

import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import org.pathmark.family.annealer.run.Annealer;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.Runs;
import org.pathmark.family.local.judge.QualityCheck;
import org.pathmark.family.local.judge.WalkPictures;
import org.pathmark.judge.Finding;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.wire.MalformedException;

/** Half of the runs reach the bar. Each run's cost is worked out here, from the solution that it found. */
final class BarCheck {
    private final Annealer annealer;
    private final List<int[]> ends;
    private final StateCoordinates map;

    BarCheck(Annealer annealer, Runs runs, StateCoordinates map) throws MalformedException {
        this.annealer = annealer;
        this.map = map;
        ends = runs.best();
        Objective objective = annealer.objective();
        require(
                ends.size() == annealer.runs()
                        && ends.stream()
                                .allMatch(end -> objective.isState(end) && Double.isFinite(objective.cost(end))),
                "a solution from each run");
    }

    Finding judge(List<Integer> earlier) {
        Objective objective = annealer.objective();
        Terms terms = new Terms(objective);
        int[] best = Collections.min(ends, Comparator.comparingDouble(objective::cost));
        return QualityCheck.judge(
                        ends.stream().mapToDouble(objective::cost).toArray(),
                        annealer.goodEnough(),
                        terms.goal(annealer.goodEnough()),
                        terms::shown,
                        earlier)
                .showing(List.of("The best in " + count(annealer.steps(), "step") + ": " + terms.described(best)))
                .drawing(() -> map instanceof StateCoordinates.Plane plane
                        ? List.of(WalkPictures.tour(best, plane, objective.cost(best)))
                        : List.of());
    }
}
