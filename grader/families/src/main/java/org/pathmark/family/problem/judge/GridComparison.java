package org.pathmark.family.problem.judge;

import static org.pathmark.family.problem.judge.PairedRoutes.NONE;

import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.family.problem.judge.PairedRoutes.Move;
import org.pathmark.family.problem.judge.PairedRoutes.Pair;
import org.pathmark.family.problem.run.ExploredGraph;
import org.pathmark.judge.Rounding;
import org.pathmark.report.Picture;
import org.pathmark.wire.Graph;
import org.pathmark.wire.Labels;

/** Pairs the routes of a student's problem on a grid with the model's. Two moves are one if they lead to one cell. */
final class GridComparison {
    /** Bounds the walk where many of the student's states each stand for many of the model's. */
    private static final int MOST_PAIRS_PER_STATE = 8;

    final Graph own;
    final Graph model;
    final PairedRoutes routes;
    private final Labels ownCells;
    private final Labels modelCells;

    GridComparison(ProblemCheck check, ExploredGraph explored) {
        own = explored.graph();
        ownCells = explored.cells();
        model = check.model().graph();
        modelCells = check.cells();
        routes = new PairedRoutes(
                new Side(own, ownCells), new Side(model, check.model().labels()));
        routes.walk(MOST_PAIRS_PER_STATE * model.size(), pair -> ownMoves(pair).toList());
    }

    List<Pair> pairs() {
        return routes.pairs();
    }

    /** Tells whether both sides have listed this pair's moves. Neither does so at a goal. */
    boolean hasMoves(Pair pair) {
        return !own.isRim(pair.own()) && !own.isGoal(pair.own()) && !model.isGoal(pair.model());
    }

    /** Returns the student's moves, each with the model's to the same cell. One differs if that is none or costs more or less. */
    Stream<Move> ownMoves(Pair pair) {
        return IntStream.range(own.first(pair.own()), own.end(pair.own())).mapToObj(edge -> {
            int match = modelEdge(pair, edge);
            return new Move(
                    edge,
                    match,
                    match == NONE
                            || Double.isNaN(own.cost(edge))
                            || Rounding.differ(own.cost(edge), model.cost(match)));
        });
    }

    Stream<Move> missingMoves(Pair pair) {
        return modelEdges(pair)
                .filter(edge -> ownMoves(pair).noneMatch(move -> move.model() == edge))
                .mapToObj(edge -> new Move(NONE, edge, true));
    }

    private int modelEdge(Pair pair, int ownEdge) {
        String cell = ownCell(own.target(ownEdge));
        return modelEdges(pair)
                .filter(edge -> modelCell(model.target(edge)).equals(cell))
                .findFirst()
                .orElse(NONE);
    }

    private IntStream modelEdges(Pair pair) {
        return IntStream.range(model.first(pair.model()), model.end(pair.model()));
    }

    String ownCell(int state) {
        return ownCells.get(state);
    }

    String modelCell(int state) {
        return modelCells.get(state);
    }

    /** Returns the model's states along the route to a pair. */
    int[] route(Pair end) {
        return routes.route(end).stream().mapToInt(Pair::model).toArray();
    }

    List<Picture> draw(Pair end) {
        return List.of(routes.draw(
                end,
                hasMoves(end) ? Stream.concat(missingMoves(end), ownMoves(end)).toList() : List.of()));
    }
}
