package org.pathmark.builtin.routes;

import java.util.List;
import java.util.SplittableRandom;
import java.util.random.RandomGenerator;
import org.pathmark.api.AStar;
import org.pathmark.api.Informed;
import org.pathmark.api.UniformCost;
import org.pathmark.authoring.Assignment;
import org.pathmark.authoring.HeuristicPart;
import org.pathmark.authoring.Instance;
import org.pathmark.authoring.Outline;
import org.pathmark.authoring.SearchPart;
import org.pathmark.authoring.Tier;
import org.pathmark.roads.Junction;
import org.pathmark.roads.RoadMap;

/** A heuristic for road maps, uniform-cost search, and A* with a heuristic that is not consistent. */
public final class RoutesAssignment implements Assignment {
    @Override
    public Outline outline(RandomGenerator secret) {
        Reference reference = new Reference();
        Informed<Junction, RoadMap> patchy =
                (junction, map) -> junction.name().hashCode() % 3 == 0 ? 0 : reference.heuristic(junction, map);
        SplittableRandom open = new SplittableRandom(5);
        Instance<Junction, RoadMap> town =
                Instance.of("town", Networks.draw(5, 6, open)).guidedBy(patchy);
        Instance<Junction, RoadMap> county =
                Instance.of("county", Networks.draw(30, 40, open)).guidedBy(patchy);
        Instance<Junction, RoadMap> hidden = Instance.of("hidden-map", Networks.draw(25, 20, secret))
                .guidedBy(patchy)
                .hide();
        return Outline.of(
                reference,
                new HeuristicPart<>(
                        Junction.class,
                        RoadMap.class,
                        List.of(town, county, hidden),
                        List.of(
                                new Tier<>("h = 0", 0, (junction, map) -> 0),
                                new Tier<>("a straight line at top speed", 1, reference))),
                SearchPart.of(UniformCost.class, town, county.drawn(4), hidden.drawn(2)),
                SearchPart.of(AStar.class, town, county.drawn(4), hidden.drawn(2))
                        .withReopening());
    }
}
