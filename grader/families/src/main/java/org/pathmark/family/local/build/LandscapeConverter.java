package org.pathmark.family.local.build;

import java.util.List;
import java.util.Optional;
import java.util.function.ToDoubleFunction;
import java.util.stream.DoubleStream;
import java.util.stream.IntStream;
import org.pathmark.api.Problem;
import org.pathmark.authoring.Arrangement;
import org.pathmark.authoring.Ground;
import org.pathmark.authoring.Site;
import org.pathmark.authoring.Subset;
import org.pathmark.build.AuthoringException;
import org.pathmark.build.Space;
import org.pathmark.build.Spaces;
import org.pathmark.family.local.run.CubeLandscape;
import org.pathmark.family.local.run.GraphLandscape;
import org.pathmark.family.local.run.LandscapeData;
import org.pathmark.family.local.run.PermutationLandscape;

/** Turns an author's landscape into plain data. */
public final class LandscapeConverter {
    private LandscapeConverter() {}

    static LandscapeData of(Site site, Spaces spaces) {
        return switch (site.ground()) {
            case Arrangement arrangement -> of(arrangement);
            case Subset subset -> SubsetConverter.of(site.name(), subset);
            case Ground.OfProblem<?> ground ->
                spaces.derive(ground, LandscapeData.class, () -> of(site.name(), ground, spaces));
        };
    }

    private static <S> LandscapeData of(String site, Ground.OfProblem<S> ground, Spaces spaces) {
        Problem<S> problem = ground.problem();
        ToDoubleFunction<S> energy = state -> {
            double value = ground.energy().applyAsDouble(state);
            if (!(value >= 0)) {
                throw lacking(site, state);
            }
            return value;
        };
        int moves = problem.successors(problem.start()).size();
        if (moves <= CubeConverter.MOST_BITS && (1 << moves) > Space.LARGEST) {
            Optional<CubeLandscape> cube = new CubeConverter<>(problem, moves).convert(energy);
            if (cube.isPresent()) {
                return cube.get();
            }
        }
        Space<S> space = spaces.find(problem)
                .orElseThrow(() -> new AuthoringException(Space.tooLarge("The site \"" + site + "\"")
                        + " Make it smaller, or let every move flip one of at most " + CubeConverter.MOST_BITS
                        + " bits. For more bits, write it as a Subset; for orders of items, as an Arrangement."));
        for (int state = 0; state < space.states().size(); state++) {
            if (space.graph().first(state) == space.graph().end(state)) {
                throw lacking(site, space.states().get(state));
            }
        }
        return new GraphLandscape(space.graph(), space.values(energy));
    }

    private static <S> AuthoringException lacking(String site, S state) {
        return new AuthoringException("In a landscape every state needs a neighbour and an energy from 0 up, and "
                + state + " lacks one, in the site \"" + site + "\".");
    }

    public static PermutationLandscape of(Arrangement arrangement) {
        int size = arrangement.size();
        List<Arrangement.Link> links = arrangement.links();
        List<Arrangement.Cost> costs =
                links.stream().map(Arrangement.Link::cost).distinct().toList();
        return new PermutationLandscape(
                size,
                arrangement.move() == Arrangement.Move.REVERSE,
                links.stream().mapToInt(Arrangement.Link::left).toArray(),
                links.stream().mapToInt(Arrangement.Link::right).toArray(),
                links.stream()
                        .mapToInt(link -> costs.indexOf(link.cost()) * size * size)
                        .toArray(),
                costs.stream().flatMapToDouble(cost -> tabulate(cost, size)).toArray());
    }

    private static DoubleStream tabulate(Arrangement.Cost cost, int size) {
        return IntStream.range(0, size * size).mapToDouble(pair -> cost.of(pair / size, pair % size));
    }
}
