package org.pathmark.family.problem.judge;

import static org.pathmark.report.Words.count;

import java.util.Optional;
import org.pathmark.family.problem.run.FormulationTrial;
import org.pathmark.family.problem.run.ListedProblem;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Routes;
import org.pathmark.wire.Graph;

/** A problem can be compared with another only if its states are values, and come to an end. */
final class StateFaults {
    private StateFaults() {}

    static Optional<Finding> find(ListedProblem listed, FormulationTrial trial) {
        Graph graph = listed.graph();
        if (!listed.faults().isEmpty()) {
            return Optional.of(notValues(listed.faults().getFirst()));
        } else if (graph.size() > trial.mostStates()) {
            return Optional.of(endless(listed, trial.mostStates(), count(trial.mostStates(), "state")));
        } else if (graph.targets().length > trial.mostMoves() || graph.isRim(graph.size() - 1)) {
            return Optional.of(endless(listed, graph.size() - 1, count(trial.mostMoves(), "move")));
        }
        return Optional.empty();
    }

    private static Finding notValues(ListedProblem.Fault fault) {
        String twice = "making the same move twice from " + fault.one() + " gave two states " + fault.other();
        String equal = "your states " + fault.one() + " and " + fault.other() + " are equal, but ";
        return switch (fault.kind()) {
            case UNEQUAL -> Finding.wrong(twice + " that are not equal.").because(FormulationCause.NO_EQUALS);
            case HASHED_APART ->
                Finding.wrong(twice + " that are equal, with different hash codes.")
                        .because(FormulationCause.NO_HASH_CODE);
            case CHANGED ->
                Finding.wrong("successors changed the state " + fault.one() + " into " + fault.other() + ".")
                        .because(FormulationCause.STATE_CHANGED);
            case OTHER_MOVES_LATER ->
                Finding.wrong("successors gave a move from " + fault.one() + " to " + fault.other()
                                + ", but not when it was asked again.")
                        .because(FormulationCause.PROBLEM_REMEMBERS);
            case EQUAL_BUT_OTHER_GOAL ->
                Finding.wrong(equal + "only one is a goal.").because(FormulationCause.EQUALS_FORGETS);
            case EQUAL_BUT_OTHER_MOVES ->
                Finding.wrong(equal + "their moves differ.").because(FormulationCause.EQUALS_FORGETS);
        };
    }

    /** States are numbered breadth-first, so a late one is far from the start, and shows what keeps growing. */
    private static Finding endless(ListedProblem listed, int late, String limit) {
        Graph graph = listed.graph();
        Graph toLate = new Graph(graph.size(), graph.firstEdge(), graph.targets(), new double[] {1}, new int[] {late});
        int[] route = Distances.path(toLate, Distances.toGoals(toLate), 0);
        return Finding.wrong("your problem has more than " + limit + ". After "
                        + count(Math.max(0, route.length - 1), "move") + " it is at "
                        + listed.labels().get(late) + ".")
                .because(FormulationCause.NO_END)
                .showing(Routes.spelledOut("The route:", listed.labels(), route));
    }
}
