package org.pathmark.family.problem.build;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.pathmark.authoring.ErrandPart;
import org.pathmark.build.BuildContext;
import org.pathmark.build.CoordinateFinder;
import org.pathmark.build.Space;
import org.pathmark.family.heuristic.build.HeuristicChecks;
import org.pathmark.family.problem.judge.ProblemAspect;
import org.pathmark.family.problem.judge.ProblemCheck;
import org.pathmark.family.problem.run.ExplorationTrial;
import org.pathmark.family.problem.run.OwnStatesTrial;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;
import org.pathmark.wire.Labels;

/** Derives the cases of a problem that students write, and of their heuristic for it. */
public final class ErrandChecks {
    private static final List<ProblemAspect> ASPECTS = List.of(ProblemAspect.values());

    /** A student's problem may have this many times the model's states. */
    private static final int SIZE_FACTOR = 2;

    private ErrandChecks() {}

    public static <S extends Located> List<Check> build(ErrandPart<S> part, BuildContext context) {
        PointAllocator allocator = new PointAllocator(
                Key.POINTS_PER_METHOD, (double) ASPECTS.size() * part.tasks().size());
        HeuristicChecks<S, Errand> heuristics =
                new HeuristicChecks<>(part.tasks().size(), part.tiers(), context);
        List<Check> ofProblem = new ArrayList<>();
        List<Check> ofHeuristic = new ArrayList<>();
        for (ErrandPart.Task task : part.tasks()) {
            Space<S> listed = Space.of(new StoppingAtGoals<>(part.model().problem(task.errand())));
            Space<S> model = listed.placed(CoordinateFinder.of(
                    task.errand().grid(),
                    listed.states().stream().map(Located::cell),
                    task.errand().targets()));
            Labels cells = Labels.of(model.states().stream().map(Located::cell).toList());
            String errand = task.errand().toString();
            List<Case> cases = ASPECTS.stream()
                    .map(aspect -> new Case(
                            "problem/" + aspect.name().toLowerCase(Locale.ROOT) + "/" + task.name(),
                            aspect,
                            allocator.take(1),
                            task.hidden()))
                    .toList();
            ofProblem.add(new ProblemCheck(
                    new ExplorationTrial(errand, SIZE_FACTOR * model.states().size()),
                    cases,
                    model.stateSpace(),
                    cells));
            ofHeuristic.add(heuristics.check(
                    task.name(),
                    task.hidden(),
                    task.errand(),
                    model,
                    again -> new OwnStatesTrial(errand, model.graph(), cells, again)));
        }
        return Stream.concat(ofProblem.stream(), ofHeuristic.stream()).toList();
    }
}
