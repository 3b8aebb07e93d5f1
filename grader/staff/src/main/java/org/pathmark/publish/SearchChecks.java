package org.pathmark.publish;

import java.util.ArrayList;
import java.util.IdentityHashMap;
import java.util.List;
import java.util.Locale;
import java.util.function.ToDoubleFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.SearchPart;
import org.pathmark.key.Answer;
import org.pathmark.key.Aspect;
import org.pathmark.key.Case;
import org.pathmark.key.Check;
import org.pathmark.key.Distances;
import org.pathmark.key.Rounding;
import org.pathmark.wire.Algorithm;
import org.pathmark.wire.Query;
import org.pathmark.wire.Trial;

/** Derives the cases of one search method. Half of its points go to the traps, and half to the instances. */
final class SearchChecks<S, P extends Problem<S>> {
    /** A search may make this many times the expansions of the unluckiest tie-break, plus {@link #SPARE_EXPANSIONS}. */
    private static final int BUDGET_FACTOR = 20;

    private static final int SPARE_EXPANSIONS = 5000;

    private record Question(Query query, Answer answer) {}

    private record Draft(String id, boolean hidden, List<Question> calls) {}

    private final SearchPart<S, P> part;
    private final Algorithm algorithm;
    private final Spaces spaces;
    private final Seeds seeds;
    private final IdentityHashMap<P, double[]> estimates = new IdentityHashMap<>();

    SearchChecks(SearchPart<S, P> part, Spaces spaces, Seeds seeds) {
        this.part = part;
        this.algorithm = Algorithm.of(part.algorithm());
        this.spaces = spaces;
        this.seeds = seeds;
    }

    List<Check> build() {
        List<Draft> traps = WeightedTraps.of(seeds).stream().map(this::draft).toList();
        List<Draft> instances = part.instances().stream().flatMap(this::drafts).toList();
        Purse purse = new Purse(part.points(), instances.isEmpty() ? 1 : 2);
        List<Check> checks = new ArrayList<>();
        for (List<Draft> half : List.of(traps, instances)) {
            for (Draft draft : half) {
                checks.add(new Check.OfSearch(
                        new Trial.Searching(
                                algorithm,
                                draft.calls().stream().map(Question::query).toList(),
                                seeds.seed(draft.id(), draft.hidden())),
                        List.of(new Case(draft.id(), Aspect.SEARCH, purse.take(1.0 / half.size()), draft.hidden())),
                        draft.calls().stream().map(Question::answer).toList()));
            }
        }
        return checks;
    }

    private Draft draft(Trap trap) {
        IdentityHashMap<Sketch, Question> asked = new IdentityHashMap<>();
        List<Question> calls = new ArrayList<>();
        for (Sketch sketch : trap.calls()) {
            Space<String> space = spaces.of(sketch);
            calls.add(asked.computeIfAbsent(sketch, fresh -> question(space, guide(space, sketch::estimate), 0)));
        }
        return new Draft(algorithm.method() + "/trap/" + trap.name(), trap.hidden(), calls);
    }

    private Stream<Draft> drafts(Instance<S, P> instance) {
        Space<S> space = spaces.of(instance.problem());
        double[] values = estimates.computeIfAbsent(
                instance.problem(),
                problem -> guide(space, state -> part.guide().heuristic(state, problem)));
        String id = algorithm.method() + "/optimal/" + instance.name();
        if (instance.draws() == 0) {
            return Stream.of(
                    new Draft(id, instance.hidden(), List.of(question(space, values, space.number(instance.start())))));
        }
        int[] starts = space.drawSolvable(instance.draws(), seeds.random(id, instance.hidden()));
        return IntStream.range(0, starts.length)
                .mapToObj(at -> new Draft(
                        String.format(Locale.ROOT, "%s-%02d", id, at + 1),
                        instance.hidden(),
                        List.of(question(space, values, starts[at]))));
    }

    private <T> double[] guide(Space<T> space, ToDoubleFunction<T> heuristic) {
        double[] values = space.values(heuristic);
        space.requireSound("for " + algorithm.method(), values, true);
        return values;
    }

    private static Question question(Space<?> space, double[] values, int start) {
        Answer answer = space.answer(start);
        double[] g = Distances.from(space.graph(), start);
        long most = IntStream.range(0, g.length)
                .filter(state ->
                        Double.isFinite(g[state]) && !Rounding.exceeds(g[state] + values[state], answer.cost()))
                .count();
        return new Question(
                new Query(space.graph(), values, start, Math.toIntExact(BUDGET_FACTOR * most + SPARE_EXPANSIONS)),
                answer);
    }
}
