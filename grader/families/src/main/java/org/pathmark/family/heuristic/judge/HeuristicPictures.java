package org.pathmark.family.heuristic.judge;

import java.util.ArrayList;
import java.util.Arrays;
import java.util.List;
import java.util.stream.IntStream;
import org.pathmark.family.heuristic.picture.Inconsistency;
import org.pathmark.family.heuristic.picture.Mismatch;
import org.pathmark.family.heuristic.picture.Overestimate;
import org.pathmark.family.heuristic.picture.Spread;
import org.pathmark.family.heuristic.run.ViolationSearchResult;
import org.pathmark.judge.Distances;
import org.pathmark.judge.Rounding;
import org.pathmark.judge.SceneBuilder;
import org.pathmark.report.Picture;
import org.pathmark.report.Scene;

/** Draws a heuristic's witnesses. */
final class HeuristicPictures {
    private static final int BINS = 32;

    /** An estimate beyond this many times the greatest true cost is drawn at the top edge. */
    private static final double TALLEST = 1.5;

    private HeuristicPictures() {}

    private static SceneBuilder scenes(HeuristicValues table) {
        return new SceneBuilder(
                table.graph(), table.labels(), table.stateSpace().coordinates());
    }

    static List<Picture> solution(HeuristicValues table, int state) {
        if (table.isOnlyBounded(state)) {
            // The picture sets h against the true cost, which is not known here.
            return List.of();
        }
        SceneBuilder scenes = scenes(table);
        int[] solution = Distances.path(table.graph(), table.bounds(), state);
        int[] path = solution.length == 0
                ? new int[] {state}
                : Arrays.copyOf(solution, Math.min(solution.length, scenes.room()));
        List<Integer> shown = scenes.add(path);
        return List.of(new Overestimate(
                scenes.scene(any -> ""),
                shown,
                Arrays.stream(path).mapToObj(table::h).toList(),
                Arrays.stream(path).mapToObj(table::bound).toList(),
                TargetsLeft.along(table, path)));
    }

    static List<Picture> mismatch(HeuristicValues table, int state, String other, double required) {
        SceneBuilder scenes = scenes(table);
        int shown = scenes.add(new int[] {state}).getFirst();
        return List.of(
                new Mismatch(scenes.scene(any -> ""), shown, table.h(state), other, required, table.distance(state)));
    }

    static List<Picture> move(HeuristicValues table, int from, int to, double cost) {
        SceneBuilder scenes = scenes(table);
        List<Integer> ends = scenes.add(new int[] {from, to});
        return List.of(new Inconsistency(
                scenes.scene(any -> ""),
                ends.get(0),
                ends.get(1),
                table.h(from),
                table.h(to),
                cost,
                TargetsLeft.along(table, new int[] {from, to})));
    }

    static List<Picture> move(ViolationSearchResult violation) {
        return List.of(new Inconsistency(
                new Scene.States(List.of(violation.from(), violation.to())),
                0,
                1,
                violation.before(),
                violation.after(),
                violation.cost(),
                List.of()));
    }

    static List<Picture> spread(
            HeuristicCheck check, HeuristicValues table, boolean admissible, StrengthMetric.Strength own) {
        double step = step(table);
        int[] states = new int[BINS * BINS];
        int[] over = new int[BINS * BINS];
        for (int state = 0; state < table.size(); state++) {
            double truth = table.distance(state);
            if (Double.isFinite(truth) && !Double.isNaN(table.h(state)) && !isNegative(table.h(state))) {
                int bin = bin(truth, step) * BINS + bin(table.h(state), step);
                states[bin]++;
                over[bin] += !admissible && Rounding.exceeds(table.h(state), truth) ? 1 : 0;
            }
        }
        List<Spread.Strength> strengths = new ArrayList<>(List.of(strength("yours", own)));
        if (check.references().stream()
                .allMatch(reference -> reference.strength().meanRatio() > 0)) {
            strengths.add(new Spread.Strength("h = 0", 0, check.strengthMetric().blind()));
        }
        check.references().forEach(reference -> strengths.add(strength(reference.name(), reference.strength())));
        return List.of(new Spread(
                step,
                IntStream.range(0, states.length)
                        .filter(bin -> states[bin] > 0)
                        .mapToObj(bin -> new Spread.Bin(bin / BINS, bin % BINS, states[bin], over[bin]))
                        .toList(),
                admissible,
                strengths,
                offChart(table, step)));
    }

    private static Spread.OffChart offChart(HeuristicValues table, double step) {
        int capped = 0;
        int negative = 0;
        int undefined = 0;
        double farthest = 0;
        double highest = 0;
        for (int state = 0; state < table.size(); state++) {
            double h = table.h(state);
            if (Double.isFinite(table.distance(state))) {
                capped += h / step + 0.5 >= BINS ? 1 : 0;
                negative += isNegative(h) ? 1 : 0;
                undefined += Double.isNaN(h) ? 1 : 0;
                highest = h > highest ? h : highest;
                farthest = Math.max(farthest, table.distance(state));
            }
        }
        return new Spread.OffChart(capped, highest, negative, undefined, farthest);
    }

    private static boolean isNegative(double h) {
        return h < 0 && Rounding.exceeds(0, h);
    }

    /** A whole step keeps whole costs from falling unevenly among the bins. */
    private static double step(HeuristicValues table) {
        double farthest = 0;
        double highest = 0;
        for (int state = 0; state < table.size(); state++) {
            if (Double.isFinite(table.distance(state))) {
                farthest = Math.max(farthest, table.distance(state));
                highest = table.h(state) > highest ? table.h(state) : highest;
            }
        }
        double step = Math.max(farthest, Math.min(highest, TALLEST * farthest)) / (BINS - 1);
        return farthest == Math.rint(farthest) ? Math.max(1, Math.ceil(step)) : step;
    }

    private static int bin(double value, double step) {
        return value > 0 ? (int) Math.min(BINS - 1, value / step + 0.5) : 0;
    }

    private static Spread.Strength strength(String name, StrengthMetric.Strength strength) {
        return new Spread.Strength(name, strength.meanRatio(), strength.mustExpand());
    }
}
