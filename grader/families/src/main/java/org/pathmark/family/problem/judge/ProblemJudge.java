package org.pathmark.family.problem.judge;

import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.IntStream;
import org.pathmark.family.problem.judge.PairedRoutes.Pair;
import org.pathmark.family.problem.run.ExploredGraph;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Routes;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.MalformedException;

/** A student's problem is right when every route has the same moves, costs and goal test in it as in the model. */
public final class ProblemJudge implements CaseJudge {
    private final ProblemCheck check;
    private final GridComparison graphs;

    public ProblemJudge(ProblemCheck check, Evidence evidence) throws MalformedException {
        this.check = check;
        ExploredGraph explored = EvidenceChecks.expect(ExploredGraph.class, evidence);
        EvidenceChecks.requireWhole(explored.graph(), explored.cells());
        graphs = new GridComparison(check, explored);
    }

    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        Optional<Finding> lacking = wrongStart().or(() -> first(this::missingMove));
        if (lacking.isPresent()) {
            return aspect == ProblemAspect.MOVES
                    ? lacking.get()
                    : Finding.wrong(
                            "This cannot be judged until the problem has the right start and all of its moves.");
        }
        String scope = isWhole()
                ? "proved on all " + count(graphs.own.size(), "state") + "."
                : "no violation in the first " + count(graphs.own.size(), "state") + ".";
        return switch ((ProblemAspect) aspect) {
            case MOVES -> first(this::illegalMove).orElse(Finding.right("The moves are those of the grid: " + scope));
            case COSTS -> first(this::wrongCost).orElse(Finding.right("The costs are those of the grid: " + scope));
            case GOALS ->
                graphs.pairs().stream()
                        .filter(graphs.routes::disagreesOnGoal)
                        .findFirst()
                        .map(this::wrongGoal)
                        .orElse(Finding.right("The goals are where no target is left: " + scope));
            case SIZE -> size();
        };
    }

    private boolean isWhole() {
        return !graphs.own.isRim(graphs.own.size() - 1);
    }

    private Optional<Finding> first(Function<Pair, Optional<Finding>> fault) {
        return graphs.pairs().stream()
                .filter(graphs::hasMoves)
                .flatMap(pair -> fault.apply(pair).map(finding -> after(pair, finding)).stream())
                .findFirst();
    }

    private Finding after(Pair pair, Finding finding) {
        int[] route = graphs.route(pair);
        return finding.prefixed(
                        route.length == 1 ? "At the start, " : "After " + Routes.brief(check.cells(), route) + ", ")
                .showing(Routes.spelledOut("The route:", check.cells(), route))
                .showing(check.trial().errand().lines().toList())
                .drawing(() -> graphs.draw(pair));
    }

    private Optional<Finding> wrongStart() {
        return graphs.ownCell(0).equals(graphs.modelCell(0))
                ? Optional.empty()
                : Optional.of(Finding.wrong("The start state is at " + graphs.ownCell(0) + ", but the errand starts at "
                        + graphs.modelCell(0) + "."));
    }

    private Optional<Finding> missingMove(Pair pair) {
        return graphs.missingMoves(pair)
                .map(move -> Finding.wrong("there is no step to " + graphs.modelCell(graphs.model.target(move.model()))
                        + ", though the grid has one."))
                .findFirst();
    }

    private Optional<Finding> illegalMove(Pair pair) {
        return graphs.ownMoves(pair)
                .filter(move -> !move.isPaired())
                .map(move -> Finding.wrong("there is a step to " + graphs.ownCell(graphs.own.target(move.own()))
                                + ", which the grid does not allow.")
                        .because(ProblemCause.ILLEGAL_MOVE))
                .findFirst();
    }

    private Optional<Finding> wrongCost(Pair pair) {
        return graphs.ownMoves(pair)
                .filter(move -> move.isPaired() && move.differs())
                .findFirst()
                .map(move -> {
                    double cost = graphs.own.cost(move.own());
                    Finding finding = Finding.wrong("the step to " + graphs.ownCell(graphs.own.target(move.own()))
                            + " costs " + number(cost) + ", but on the grid it costs "
                            + number(graphs.model.cost(move.model())) + ".");
                    return graphs.own.hasEqualCosts() && cost == 1
                            ? finding.because(ProblemCause.EVERY_STEP_COSTS_ONE)
                            : finding;
                });
    }

    private Finding wrongGoal(Pair pair) {
        boolean early = graphs.own.isGoal(pair.own());
        Finding finding = after(
                pair,
                Finding.wrong(
                        early
                                ? "isGoal is true, but the walker is at "
                                        + check.model().labels().get(pair.model()) + "."
                                : "every target has been visited, but isGoal is false."));
        if (early) {
            return finding.because(ProblemCause.GOAL_TOO_EARLY);
        } else if (isWhole()
                && graphs.own.size()
                        <= IntStream.range(0, check.cells().size())
                                .mapToObj(graphs::modelCell)
                                .distinct()
                                .count()) {
            return finding.because(ProblemCause.STATES_MERGED);
        }
        // Only a target under the start is forgiven by every route that comes back to it.
        boolean rightOnReturn = graphs.pairs().stream()
                        .anyMatch(other -> graphs.own.isGoal(other.own())
                                && !graphs.ownCell(other.own()).equals(graphs.ownCell(0)))
                && graphs.pairs().stream()
                        .filter(graphs.routes::disagreesOnGoal)
                        .noneMatch(this::returnedToStart);
        return rightOnReturn && startsOnTarget() ? finding.because(ProblemCause.START_TARGET_MISSED) : finding;
    }

    private boolean returnedToStart(Pair pair) {
        return Arrays.stream(graphs.route(pair))
                .skip(1)
                .anyMatch(state -> graphs.modelCell(state).equals(graphs.modelCell(0)));
    }

    private boolean startsOnTarget() {
        return check.trial().errand().lines().findFirst().orElseThrow().lastIndexOf(graphs.modelCell(0)) > 0;
    }

    private Finding size() {
        String needed = count(graphs.model.size(), "state");
        return graphs.own.size() <= check.trial().mostStates()
                ? Finding.right(
                        "Your problem has " + count(graphs.own.size(), "state") + ", and ours has " + needed + ".")
                : tooLarge(needed);
    }

    private Finding tooLarge(String needed) {
        Finding finding = Finding.wrong("Your problem has more than "
                + count(check.trial().mostStates(), "state") + ", where " + needed + " are enough.");
        Map<Integer, Pair> firstByModel = new HashMap<>();
        for (Pair pair : graphs.pairs()) {
            Pair sameState = firstByModel.putIfAbsent(pair.model(), pair);
            if (sameState != null && first(this::illegalMove).isEmpty()) {
                return finding.because(ProblemCause.STATES_SPLIT)
                        .showing(List.of(
                                "These two routes end at "
                                        + check.model().labels().get(pair.model())
                                        + ", but in states that are not equal:",
                                "  " + Routes.brief(check.cells(), graphs.route(sameState)),
                                "  " + Routes.brief(check.cells(), graphs.route(pair))));
            } else if (sameState != null) {
                break;
            }
        }
        return finding;
    }
}
