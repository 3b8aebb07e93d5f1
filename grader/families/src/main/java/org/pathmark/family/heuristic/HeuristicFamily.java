package org.pathmark.family.heuristic;

import java.util.List;
import java.util.Optional;
import org.pathmark.api.Problem;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Part;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Family;
import org.pathmark.build.OwnInstance;
import org.pathmark.build.ParsedInstance;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.build.HeuristicPartChecks;
import org.pathmark.family.heuristic.picture.Inconsistency;
import org.pathmark.family.heuristic.picture.Mismatch;
import org.pathmark.family.heuristic.picture.Overestimate;
import org.pathmark.family.heuristic.picture.Spread;
import org.pathmark.family.heuristic.run.HeuristicTrial;
import org.pathmark.key.Check;
import org.pathmark.puzzle.Board;
import org.pathmark.puzzle.SlidingPuzzle;
import org.pathmark.report.Picture;
import org.pathmark.wire.Trial;

/** Heuristics, judged by their values against the true distances. */
public final class HeuristicFamily implements Family {
    @Override
    public Class<? extends Part> partType() {
        return HeuristicPart.class;
    }

    @Override
    public List<Check> build(Part part, BuildContext context) {
        return HeuristicPartChecks.build((HeuristicPart<?, ?>) part, context);
    }

    @Override
    public List<Class<? extends Picture>> pictures() {
        return List.of(Overestimate.class, Inconsistency.class, Spread.class, Mismatch.class);
    }

    /** A board adds nothing, since a heuristic is checked on all of a puzzle's states and not from one start. */
    @Override
    public Optional<Part> add(Part part, ParsedInstance added, BuildContext context) {
        return added.source().kind() == OwnInstance.Kind.BOARD
                ? Optional.empty()
                : with((HeuristicPart<?, ?>) part, added);
    }

    private static <S, P extends Problem<S>> Optional<Part> with(HeuristicPart<S, P> part, ParsedInstance added) {
        return added.like(part.instances().get(0)).map(part::withInstance);
    }

    @Override
    public List<Trial> trainingTrials() {
        SlidingPuzzle puzzle = SlidingPuzzle.parse("1 2 / 0 3 to 1 2 / 3 0");
        return List.of(new HeuristicTrial(
                Board.class.getName(),
                SlidingPuzzle.class.getName(),
                puzzle.toString(),
                Space.of(puzzle).stateSpace().labels(),
                new int[1],
                1));
    }
}
