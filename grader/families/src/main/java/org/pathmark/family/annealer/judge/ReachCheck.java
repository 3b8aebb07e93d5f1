package org.pathmark.family.annealer.judge;

import static org.pathmark.judge.EvidenceChecks.expect;
import static org.pathmark.judge.EvidenceChecks.require;
import static org.pathmark.report.Words.count;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.BitSet;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.pathmark.family.annealer.run.KnapsackObjective;
import org.pathmark.family.annealer.run.MoveGraph;
import org.pathmark.family.annealer.run.Objective;
import org.pathmark.family.annealer.run.ReachTrial;
import org.pathmark.family.annealer.run.TourObjective;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** On a small instance, a neighbourhood's moves lead from any solution to any other. A pass is a proof for that instance. */
public record ReachCheck(ReachTrial trial, List<Case> cases) implements AnnealerCheck {
    @Override
    public Check withCases(List<Case> others) {
        return new ReachCheck(trial, others);
    }

    @Override
    public CaseJudge judge(Evidence evidence, int round) throws MalformedException {
        MoveGraph graph = expect(MoveGraph.class, evidence);
        List<int[]> states = trial.objective().states();
        require(
                graph.moves().size() == states.size()
                        && graph.moves().stream()
                                .allMatch(targets -> EvidenceChecks.allWithin(targets, 0, states.size())),
                "moves between states");
        return (_, _) -> find(graph, states);
    }

    private Finding find(MoveGraph graph, List<int[]> states) {
        Objective objective = trial.objective();
        Terms terms = new Terms(objective);
        BitSet every = new BitSet();
        every.set(0, states.size());
        int all = MoveGraph.solutions(objective, states, every).size();
        String solutions = count(all, terms.noun())
                + (objective instanceof TourObjective
                        ? " of " + objective.size() + " cities"
                        : " that fit, among " + objective.size() + " items");
        Optional<MoveGraph.Gap> found = graph.gap(objective);
        if (found.isEmpty()) {
            return Finding.right("Your moves connect all " + solutions + ".");
        }
        int from = found.get().from();
        List<String> details = new ArrayList<>(List.of("Each state got " + count(ReachTrial.MANY_DRAWS, "draw")
                + ". A neighbour that is no " + terms.noun() + " counts as no move."));
        details.add(
                switch (objective) {
                    case TourObjective _ -> "That tour counts as reached from any first city, and in either direction.";
                    case KnapsackObjective knapsack ->
                        "The weights are " + Arrays.toString(knapsack.weights()) + ", and the capacity is "
                                + knapsack.capacity() + ".";
                });
        List<MoveCauses.Move> moves = IntStream.range(0, states.size())
                .boxed()
                .flatMap(state -> Arrays.stream(graph.moves().get(state))
                        .mapToObj(to -> new MoveCauses.Move(states.get(state), states.get(to))))
                .toList();
        return Finding.wrong("No moves lead from " + terms.text(states.get(from)) + " to "
                        + terms.text(states.get(found.get().to())) + ". From there they reach "
                        + MoveGraph.solutions(objective, states, graph.reachedFrom(from))
                                .size() + " of the " + solutions + ".")
                .showing(details)
                .orBecause(MoveCauses.of(objective, moves));
    }
}
