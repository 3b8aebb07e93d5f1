package org.pathmark.formats;

import java.util.List;
import java.util.stream.Stream;
import org.pathmark.roads.Junction;
import org.pathmark.roads.Road;
import org.pathmark.roads.RoadMap;

/** Roads, and the junctions that they join. */
public record Network(List<Road> roads) {
    /** Returns the junctions in the order that they first appear. */
    public List<Junction> junctions() {
        return roads.stream()
                .flatMap(road -> Stream.of(road.from(), road.to()))
                .distinct()
                .toList();
    }

    /** Returns the problem of driving between two junctions, named in any letter case. */
    public RoadMap between(String start, String goal) {
        return new RoadMap(roads, junction(start), junction(goal));
    }

    private Junction junction(String name) {
        return junctions().stream()
                .filter(junction -> junction.name().equalsIgnoreCase(name))
                .findFirst()
                .orElseThrow(() -> new IllegalArgumentException("no road leads to or from " + name));
    }
}
