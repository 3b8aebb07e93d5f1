package org.pathmark.roads;

import static java.util.stream.Collectors.joining;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import org.pathmark.api.Problem;
import org.pathmark.api.Step;
import org.pathmark.api.SuccessorCalls;

/** The problem of driving from one junction to another in the least time. */
public final class RoadMap implements Problem<Junction> {
    private final List<Road> roads;
    private final Junction start;
    private final Junction goal;
    private final Map<Junction, List<Step<Junction>>> exits = new HashMap<>();
    private final double topSpeed;

    /** Makes a map. There may be several roads between two junctions. */
    public RoadMap(List<Road> roads, Junction start, Junction goal) {
        this.roads = List.copyOf(roads);
        this.start = start;
        this.goal = goal;
        double fastest = 0;
        for (Road road : roads) {
            exits.computeIfAbsent(road.from(), from -> new ArrayList<>()).add(new Step<>(road.to(), road.cost()));
            fastest = Math.max(
                    fastest,
                    StrictMath.hypot(
                                    road.from().x() - road.to().x(),
                                    road.from().y() - road.to().y())
                            / road.cost());
        }
        topSpeed = fastest > 0 ? fastest : 1;
    }

    /** Reads a map as it prints. */
    public static RoadMap parse(String text) {
        List<String[]> rows = text.lines().map(line -> line.split("\t", -1)).toList();
        List<Road> roads = rows.stream()
                .skip(1)
                .map(row -> new Road(Junction.parse(row[0]), Junction.parse(row[1]), Double.parseDouble(row[2])))
                .toList();
        return new RoadMap(roads, Junction.parse(rows.get(0)[0]), Junction.parse(rows.get(0)[1]));
    }

    /** Returns every road. */
    public List<Road> roads() {
        return roads;
    }

    /** Returns the most distance, as the crow flies, that any road covers in one unit of time. */
    public double topSpeed() {
        return topSpeed;
    }

    /** Returns the junction to reach. */
    public Junction goal() {
        return goal;
    }

    @Override
    public Junction start() {
        return start;
    }

    @Override
    public boolean isGoal(Junction state) {
        return goal.equals(state);
    }

    @Override
    public List<Step<Junction>> successors(Junction state) {
        SuccessorCalls.count();
        return new ArrayList<>(exits.getOrDefault(state, List.of()));
    }

    @Override
    public String toString() {
        return start + "\t" + goal
                + roads.stream()
                        .map(road -> "\n" + road.from() + "\t" + road.to() + "\t" + road.cost())
                        .collect(joining());
    }
}
