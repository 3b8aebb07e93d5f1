package org.pathmark.family.problem.build;

import static org.pathmark.report.Words.count;

import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.authoring.FormulationPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Space;
import org.pathmark.family.problem.judge.FormulationAspect;
import org.pathmark.family.problem.judge.FormulationCheck;
import org.pathmark.family.problem.run.FormulationTrial;
import org.pathmark.judge.StateSpace;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.wire.Graph;

/** Derives the cases of a problem that students formulate, from the one that the reference returns. */
public final class FormulationChecks {
    private static final int MOST_STATES = 5_000;
    private static final int MOST_MOVES = 20_000;

    private FormulationChecks() {}

    public static List<Check> build(FormulationPart part, BuildContext context) {
        ProblemMethod method = ProblemMethod.of(part, context.reference());
        double weight = Stream.of(FormulationAspect.values())
                .mapToInt(FormulationAspect::weight)
                .sum();
        PointAllocator allocator =
                new PointAllocator(Key.POINTS_PER_METHOD, weight * part.tasks().size());
        List<Check> checks = new ArrayList<>();
        boolean solvable = false;
        for (FormulationPart.Task task : part.tasks()) {
            ProblemMethod.Call call = method.call(task);
            StateSpace model = call.use(FormulationChecks::list);
            Graph graph = model.graph();
            solvable |= graph.goals().length > 0 && !graph.isGoal(0);
            List<Case> cases = Stream.of(FormulationAspect.values())
                    .map(aspect -> new Case(
                            part.method() + "/" + aspect.name().toLowerCase(Locale.ROOT) + "/" + task.name(),
                            aspect,
                            allocator.take(aspect.weight()),
                            task.hidden()))
                    .toList();
            // The family's rules state these limits.
            FormulationTrial trial = new FormulationTrial(
                    method.called(), call.arguments(), 20 * graph.size() + 1_000, 50 * graph.targets().length + 50_000);
            checks.add(new FormulationCheck(trial, cases, graph, model.labels()));
        }
        if (!solvable) {
            throw new AuthoringException("The part for " + method + " has no instance that takes a move to solve, so a"
                    + " problem with no moves would pass. Add one with .on(name, arguments…).");
        }
        return checks;
    }

    private static <S> StateSpace list(Problem<S> problem) {
        return Space.list(new StoppingAtGoals<>(problem))
                .map(Space::stateSpace)
                .filter(space ->
                        space.graph().size() <= MOST_STATES && space.graph().targets().length <= MOST_MOVES)
                .orElseThrow(() -> new AuthoringException("It has more than " + count(MOST_STATES, "state") + " or "
                        + count(MOST_MOVES, "move") + ", too many to compare. Choose smaller arguments."));
    }
}
