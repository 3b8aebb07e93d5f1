package org.pathmark.family.problem.judge;

import static org.pathmark.family.problem.judge.PairedRoutes.NONE;
import static org.pathmark.report.Words.count;
import static org.pathmark.report.Words.number;

import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;
import org.pathmark.family.problem.judge.Alignment.Difference;
import org.pathmark.family.problem.judge.PairedRoutes.Move;
import org.pathmark.family.problem.judge.PairedRoutes.Pair;
import org.pathmark.family.problem.picture.Divergence;
import org.pathmark.family.problem.run.ListedProblem;
import org.pathmark.judge.Aspect;
import org.pathmark.judge.CaseJudge;
import org.pathmark.judge.Distances;
import org.pathmark.judge.EvidenceChecks;
import org.pathmark.judge.Finding;
import org.pathmark.judge.Routes;
import org.pathmark.wire.Evidence;
import org.pathmark.wire.Graph;
import org.pathmark.wire.MalformedException;

/** A formulation is right when its start and the model's are bisimilar: see {@link Bisimulation}. */
final class FormulationJudge implements CaseJudge {
    private static final int LONGEST_ARGUMENTS = 200;

    private final String call;
    private final Side own;
    private final Side model;
    private final Optional<Finding> stateFault;
    private @Nullable Finding moves;

    FormulationJudge(FormulationCheck check, Evidence evidence) throws MalformedException {
        ListedProblem listed = EvidenceChecks.expect(ListedProblem.class, evidence);
        EvidenceChecks.requireWhole(listed.graph(), listed.labels());
        int[] firstEdge = listed.graph().firstEdge();
        EvidenceChecks.require(
                firstEdge[0] == 0
                        && firstEdge[firstEdge.length - 1] == listed.graph().targets().length,
                "a state for each edge");
        EvidenceChecks.require(
                IntStream.of(listed.graph().goals()).distinct().count()
                        == listed.graph().goals().length,
                "each goal once");
        String arguments = String.join(", ", check.trial().arguments());
        call = check.trial().method() + "(" + (arguments.length() <= LONGEST_ARGUMENTS ? arguments : "…") + ")";
        own = new Side(listed.graph(), listed.labels());
        model = new Side(check.model(), check.states());
        stateFault = StateFaults.find(listed, check.trial());
    }

    @Override
    public Finding find(Aspect aspect, List<Integer> earlier) {
        if (stateFault.isPresent()) {
            return aspect == FormulationAspect.MOVES
                    ? stateFault.get().prefixed("In " + call + ", ")
                    : waitingFor("the states are values that come to an end", stateFault.get());
        }
        return switch ((FormulationAspect) aspect) {
            case MOVES -> moves();
            case SHORTEST -> shortest();
            case COSTS ->
                moves().isRight() ? compare("costs", true) : waitingFor("the moves and goals are right", moves());
        };
    }

    private static Finding waitingFor(String condition, Finding failure) {
        return Finding.wrong("This cannot be judged until " + condition + ".")
                .orBecause(Optional.ofNullable(failure.diagnosis()));
    }

    private Finding moves() {
        if (moves == null) {
            moves = compare("moves and goals", false);
        }
        return moves;
    }

    private Finding compare(String what, boolean withCosts) {
        Bisimulation classes = new Bisimulation(own, model, withCosts);
        if (!classes.holds()) {
            return Alignment.firstDifference(classes)
                    .map(this::witness)
                    .orElse(Finding.wrong("In " + call + ", your " + what + " differ from ours. You have "
                            + count(own.graph().size(), "state") + ", and we have "
                            + model.graph().size() + "."));
        }
        String scope = "proved on all " + count(own.graph().size(), "state") + ".";
        return Finding.right(
                model.graph().goals().length == 0
                        ? "No route leads to a goal, as in ours: " + scope
                        : "The " + what + " agree with ours along every route: " + scope);
    }

    private Finding witness(Difference difference) {
        Pair pair = difference.pair();
        int length = difference.routes().route(pair).size() - 1;
        Divergence picture = difference.routes().draw(pair, difference.moves());
        return difference.moves().stream()
                .filter(Move::differs)
                .findFirst()
                .map(this::wrongMove)
                .orElseGet(() -> wrongGoal(pair))
                .prefixed("In " + call + ", " + (length == 0 ? "at the start" : "after " + count(length, "move"))
                        + " you are at " + own.labels().get(pair.own()) + ", and we are at "
                        + model.labels().get(pair.model()) + ". ")
                .showing(length == 0 ? List.of() : lines(picture))
                .drawing(() -> List.of(picture));
    }

    private Finding wrongMove(Move move) {
        if (move.own() == NONE) {
            return Finding.wrong("We have a move to " + model.target(move.model()) + ", and you have none to match it.")
                    .because(FormulationCause.MISSING_MOVE);
        } else if (move.model() == NONE) {
            return Finding.wrong("You have a move to " + own.target(move.own()) + ", and we have none to match it.")
                    .because(FormulationCause.EXTRA_MOVE);
        }
        return Finding.wrong("Your move to " + own.target(move.own()) + " costs "
                        + number(own.graph().cost(move.own())) + ", but ours to " + model.target(move.model())
                        + " costs " + number(model.graph().cost(move.model())) + ".")
                .because(FormulationCause.WRONG_COST);
    }

    private Finding wrongGoal(Pair pair) {
        return own.graph().isGoal(pair.own())
                ? Finding.wrong("Yours is a goal, but ours is not.").because(FormulationCause.EXTRA_GOAL)
                : Finding.wrong("Ours is a goal, but yours is not.").because(FormulationCause.MISSING_GOAL);
    }

    private static List<String> lines(Divergence picture) {
        List<String> lines = new ArrayList<>(List.of("The route, in your states | in ours:"));
        picture.route()
                .forEach(pair -> lines.add(
                        "  " + pair.own().state() + " | " + pair.model().state()));
        if (picture.skipped() > 0) {
            lines.add(2, "  …");
        }
        return lines;
    }

    private Finding shortest() {
        int[] yours = shortestSolution(own);
        int[] ours = shortestSolution(model);
        if (yours.length == ours.length) {
            return Finding.right(
                    ours.length == 0
                            ? "There is no solution, as in ours."
                            : "The shortest solution has " + count(ours.length - 1, "move") + ", as ours does.");
        }
        boolean tooShort = ours.length == 0 || (yours.length > 0 && yours.length < ours.length);
        return Finding.wrong("In " + call + ", your problem has " + solution(yours) + ", but ours has " + solution(ours)
                        + ".")
                .showing(tooShort ? spelledOut("Your solution:", own, yours) : spelledOut("Our solution:", model, ours))
                .orBecause(Optional.ofNullable(moves().diagnosis()));
    }

    private static List<String> spelledOut(String title, Side side, int[] path) {
        List<String> lines = Routes.spelledOut(title, side.labels(), path);
        return lines.isEmpty() ? List.of(title + " " + Routes.brief(side.labels(), path)) : lines;
    }

    private static String solution(int[] path) {
        return path.length == 0 ? "no solution" : "a shortest solution of " + count(path.length - 1, "move");
    }

    private static int[] shortestSolution(Side side) {
        Graph inMoves = side.graph().unweighted();
        return Distances.path(inMoves, Distances.toGoals(inMoves), 0);
    }
}
