package org.pathmark.family.local.judge;

import java.math.BigDecimal;
import java.math.MathContext;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.family.local.picture.Climb;
import org.pathmark.family.local.picture.Energy;
import org.pathmark.family.local.picture.Queens;
import org.pathmark.family.local.picture.Restarts;
import org.pathmark.family.local.picture.Tour;
import org.pathmark.judge.StateCoordinates;
import org.pathmark.report.Picture;
import org.pathmark.wire.Ending;

/** Draws one run of a local search: its energy over time, and the queens or the tour that it returned. */
public final class WalkPictures {
    private static final int MOST_POINTS = 60;
    private static final int MOST_MOVES = 24;
    private static final MathContext DIGITS = new MathContext(4);

    private WalkPictures() {}

    static List<Picture> of(ReplayedWalk walk, StateCoordinates coordinates) {
        return walk.length() > 1 ? with(energy(walk), walk, coordinates) : result(walk, coordinates);
    }

    /** Returns a chart, and after it what the run returned. */
    static List<Picture> with(Picture chart, ReplayedWalk walk, StateCoordinates coordinates) {
        return Stream.concat(Stream.of(chart), result(walk, coordinates).stream())
                .toList();
    }

    static Picture climb(List<Double> energies, boolean lastMoveIsWrong, double neighbor) {
        return climb(energies, lastMoveIsWrong, neighbor, Double.NaN);
    }

    /** Takes the energy at the start and after each move. The last two numbers may be NaN, as {@link Climb} says. */
    static Picture climb(List<Double> energies, boolean lastMoveIsWrong, double neighbor, double returned) {
        int before = Math.max(0, energies.size() - MOST_MOVES - 1);
        return new Climb(
                before, List.copyOf(energies.subList(before, energies.size())), lastMoveIsWrong, neighbor, returned);
    }

    /** Takes where each of one or more climbs ended, and the index of one that stopped beside {@code neighbor}, or -1. */
    static Picture restarts(List<Double> ends, int stoppedEarly, double neighbor, double returned) {
        int best = ends.indexOf(Collections.min(ends));
        return new Restarts(
                IntStream.range(0, ends.size())
                        .filter(at -> at < MOST_POINTS || at == best || at == stoppedEarly || at == ends.size() - 1)
                        .mapToObj(at -> new Restarts.End(at + 1, ends.get(at)))
                        .toList(),
                stoppedEarly + 1,
                neighbor,
                returned);
    }

    private static List<Picture> result(ReplayedWalk walk, StateCoordinates coordinates) {
        List<Picture> pictures = new ArrayList<>();
        int[] order = walk.returned().values();
        if (walk.ending() == Ending.FOUND && coordinates instanceof QueensBoard) {
            pictures.add(new Queens(Arrays.stream(order).boxed().toList()));
        } else if (walk.ending() == Ending.FOUND && coordinates instanceof StateCoordinates.Plane map) {
            pictures.add(tour(order, map, walk.returned().energy()));
        }
        return pictures;
    }

    public static Picture tour(int[] order, StateCoordinates.Plane map, double length) {
        return new Tour(
                Arrays.stream(order).mapToObj(city -> map.x()[city]).toList(),
                Arrays.stream(order).mapToObj(city -> map.y()[city]).toList(),
                length);
    }

    private static Picture energy(ReplayedWalk walk) {
        int points = Math.min(MOST_POINTS, walk.length());
        List<Double> current = new ArrayList<>();
        List<Double> lowest = new ArrayList<>();
        double least = Double.POSITIVE_INFINITY;
        for (int call = 0; call < walk.length(); call++) {
            least = Math.min(least, walk.at(call).energy());
            if (call == (long) current.size() * (walk.length() - 1) / (points - 1)) {
                // The caption states the ends, so they keep the digits that a message gives them.
                boolean stated = call == 0 || call == walk.length() - 1;
                current.add(
                        stated ? walk.at(call).energy() : brief(walk.at(call).energy()));
                lowest.add(stated ? least : brief(least));
            }
        }
        return new Energy(
                walk.length(),
                current,
                lowest,
                walk.ending() == Ending.FOUND ? walk.returned().energy() : Double.NaN);
    }

    /** Rounds a number to the digits that a chart can show, to keep reports small. */
    public static double brief(double energy) {
        return Double.isFinite(energy) ? new BigDecimal(energy, DIGITS).doubleValue() : energy;
    }
}
