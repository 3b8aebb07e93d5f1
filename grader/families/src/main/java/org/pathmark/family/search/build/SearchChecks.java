package org.pathmark.family.search.build;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.IdentityHashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.SplittableRandom;
import java.util.function.ToDoubleFunction;
import java.util.stream.Stream;
import org.pathmark.api.Informed;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.SearchPart;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.BuildContext;
import org.pathmark.build.Marking;
import org.pathmark.build.Regions;
import org.pathmark.build.Scrambles;
import org.pathmark.build.SmallGraph;
import org.pathmark.build.Space;
import org.pathmark.build.Spaces;
import org.pathmark.family.heuristic.build.ReferenceHeuristics;
import org.pathmark.family.search.build.QueryBuilder.Question;
import org.pathmark.family.search.judge.SearchAspect;
import org.pathmark.family.search.judge.SearchCheck;
import org.pathmark.family.search.run.SearchTrial;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Key;
import org.pathmark.key.PointAllocator;
import org.pathmark.key.Seeds;

/**
 * Derives the cases of one search method. The traps and the instances share its points equally, once a deepening search
 * has given half of them to the traps that no single pass can get through.
 */
public final class SearchChecks {
    private static final int MOST_DRAWS = 200;

    /** How many draws may have the largest region, once all of those with a small one were too hard. */
    private static final int HARD_DRAWS = 3;

    private record Draft(String id, SearchAspect aspect, boolean hidden, List<Question> calls) {}

    private record Guided(Problem<?> problem, Informed<?, ?> guide) {}

    private final SearchPart part;
    private final SearchAlgorithm algorithm;
    private final Spaces spaces;
    private final Seeds seeds;
    private final Marking marking;
    private final QueryBuilder questions;
    private final SearchRegions regions;
    private final Map<Guided, double[]> estimates = new HashMap<>();

    public SearchChecks(SearchPart part, SearchAlgorithm algorithm, BuildContext context) {
        this.part = part;
        this.algorithm = algorithm;
        spaces = context.spaces();
        seeds = context.seeds();
        marking = context.marking();
        questions = new QueryBuilder(algorithm);
        regions = new SearchRegions(algorithm, part.reopening(), marking);
    }

    public List<Check> build() {
        List<List<Draft>> trapsAndInstances = Stream.of(
                        traps(),
                        part.instances().stream()
                                .flatMap(instance ->
                                        AuthoringException.inInstance(instance.name(), () -> someDrafts(instance))
                                                .stream())
                                .toList())
                .filter(drafts -> !drafts.isEmpty())
                .toList();
        List<Draft> passes = marking.includes(Marking.SECOND) && algorithm.deepens()
                ? EdgeTraps.ofPasses().stream().map(trap -> draft(trap, true)).toList()
                : List.of();
        int shares = trapsAndInstances.size();
        PointAllocator allocator = new PointAllocator(Key.POINTS_PER_METHOD, passes.isEmpty() ? shares : 2 * shares);
        List<Check> checks = new ArrayList<>();
        trapsAndInstances.forEach(drafts ->
                drafts.forEach(draft -> checks.add(check(draft, allocator.take(1.0 / drafts.size())))));
        passes.forEach(draft -> checks.add(check(draft, allocator.take((double) shares / passes.size()))));
        return checks;
    }

    /** Where a shared trap has the name of one of the algorithm's own, the algorithm's stands. */
    private List<Draft> traps() {
        Map<String, Draft> drafts = new LinkedHashMap<>();
        List<Trap> small = new ArrayList<>(algorithm.traps(seeds));
        small.addAll(part.reopening() ? algorithm.trapsForReopening(seeds) : List.of());
        small.forEach(trap -> drafts.put(trap.name(), draft(trap, true)));
        if (marking.includes(Marking.SECOND)) {
            EdgeTraps.of(algorithm).forEach(trap -> drafts.computeIfAbsent(trap.name(), _ -> draft(trap, true)));
            LargeTraps.of(algorithm).forEach(trap -> drafts.computeIfAbsent(trap.name(), _ -> draft(trap, false)));
        }
        return List.copyOf(drafts.values());
    }

    private Check check(Draft draft, int hundredths) {
        return new SearchCheck(
                new SearchTrial(
                        algorithm.call(),
                        draft.calls().stream().map(Question::query).toList(),
                        seeds.seed(draft.id(), draft.hidden())),
                algorithm.rules(),
                List.of(new Case(draft.id(), draft.aspect(), hundredths, draft.hidden())),
                draft.calls().stream().map(Question::answer).toList());
    }

    private List<Draft> someDrafts(Instance<?, ?> instance) {
        List<Draft> drafts = drafts(instance);
        if (drafts.isEmpty() && marking.includes(Marking.SECOND)) {
            throw new AuthoringException("No start was drawn. Ask for at least one, and check that "
                    + instance.problem().getClass().getName()
                    + ".isGoal holds of some states that the start leads to, and not of all.");
        }
        return drafts;
    }

    /** Refuses an instance that this search cannot be judged on. */
    public void requireFit(Instance<?, ?> instance) {
        drafts(instance);
    }

    private Draft draft(Trap trap, boolean everyWay) {
        IdentityHashMap<SmallGraph, List<Question>> asked = new IdentityHashMap<>();
        List<Question> calls = new ArrayList<>();
        for (SmallGraph small : trap.calls()) {
            Space<String> space = small.space();
            calls.addAll(asked.computeIfAbsent(
                    small, fresh -> questions.about(space, guide(space, small::estimate), 0, everyWay)));
        }
        calls.replaceAll(call -> new Question(call.query().in(trap.mode()), call.answer()));
        return new Draft(algorithm.call().method() + "/trap/" + trap.name(), SearchAspect.TRAP, trap.hidden(), calls);
    }

    private <S, P extends Problem<S>> List<Draft> drafts(Instance<S, P> instance) {
        if (spaces.find(instance.problem()).isEmpty()) {
            regions.requireCover(instance);
        }
        String id = algorithm.call().method() + (algorithm.isOptimal() ? "/optimal/" : "/path/") + instance.name();
        if (instance.starts() instanceof Instance.At<S> at) {
            return List.of(draft(id, instance, ask(instance, at.state(), regions.largest())));
        }
        SplittableRandom random = seeds.random(id, instance.hidden());
        List<Draft> drafts = new ArrayList<>();
        if (instance.starts() instanceof Instance.Drawn<S> drawn) {
            Space<S> space = spaces.of(instance.problem());
            for (int start : space.drawSolvable(drawn.count(), random)) {
                drafts.add(draft(numbered(id, drafts), instance, askListed(instance, space, start)));
            }
        } else if (instance.starts() instanceof Instance.Scrambled<S> scrambled) {
            while (drafts.size() < scrambled.count()) {
                drafts.add(draft(numbered(id, drafts), instance, askScrambled(instance, scrambled.steps(), random)));
            }
        }
        return List.copyOf(drafts);
    }

    private static String numbered(String id, List<Draft> earlier) {
        return String.format(Locale.ROOT, "%s-%02d", id, earlier.size() + 1);
    }

    private Draft draft(String id, Instance<?, ?> instance, List<Question> calls) {
        if (calls.isEmpty()) {
            throw new AuthoringException("The instance \"" + instance.name() + "\" is too hard for "
                    + algorithm.call().method()
                    + ": a right search could need more expansions than can be judged. Start nearer to a goal"
                    + (questions.isInformed() ? ", or give guidedBy a stronger heuristic." : ".")
                    + (spaces.find(instance.problem()).isPresent()
                            ? ""
                            : " In a problem that is too large to list, the start must also have a solution."));
        }
        return new Draft(id, SearchAspect.INSTANCE, instance.hidden(), calls);
    }

    /** Draws until a start can be judged. A walk in a problem that is too large to list must not end in a dead end. */
    private <S, P extends Problem<S>> List<Question> askScrambled(
            Instance<S, P> instance, int steps, SplittableRandom random) {
        P problem = instance.problem();
        for (int draw = 0; draw < MOST_DRAWS + HARD_DRAWS; draw++) {
            List<Question> calls = ask(
                    instance,
                    Scrambles.end(problem.start(), steps, problem::successors, random),
                    draw < MOST_DRAWS ? Regions.QUICK : regions.largest());
            if (!calls.isEmpty()
                    && (spaces.find(problem).isPresent()
                            || Double.isFinite(calls.getFirst().answer().cost()))) {
                return calls;
            }
        }
        return List.of();
    }

    /** Returns the calls from one start, or none if it is too hard. {@code most} limits a region's expansions. */
    private <S, P extends Problem<S>> List<Question> ask(Instance<S, P> instance, S start, int most) {
        P problem = instance.problem();
        if (spaces.find(problem).isPresent()) {
            Space<S> space = spaces.of(problem);
            return askListed(instance, space, space.number(start));
        }
        ToDoubleFunction<S> heuristic = state -> instance.guide().heuristic(state, problem);
        return regions.around(problem, heuristic, start, most)
                .map(region -> questions.about(region, guide(region, heuristic), 0, false))
                .orElse(List.of());
    }

    private <S, P extends Problem<S>> List<Question> askListed(Instance<S, P> instance, Space<S> space, int start) {
        double[] values = estimates.computeIfAbsent(
                new Guided(instance.problem(), instance.guide()),
                fresh -> guide(space, state -> instance.guide().heuristic(state, instance.problem())));
        return questions.about(space, values, start, false);
    }

    private <S> double[] guide(Space<S> space, ToDoubleFunction<S> heuristic) {
        return questions.isInformed()
                ? ReferenceHeuristics.soundValues(
                        space, "for " + algorithm.call().method(), heuristic, !part.reopening())
                : new double[0];
    }
}
