package org.pathmark.family.annealer.picture;

import static org.pathmark.report.Words.number;

import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.pathmark.drawing.Plot;

/** The scales and marks of the pictures of a student's annealer. */
public final class AnnealerLayout {
    /** The powers of ten that the axis of temperature spans at most. Anything colder is drawn at its end. */
    private static final int MOST_DECADES = 6;

    private AnnealerLayout() {}

    /** Temperature falls to the right, on a scale of logarithms, so that a run reads from left to right. */
    public static Plot energies(Cooling cooling) {
        double[] colds = cooling.temperatures().stream()
                .mapToDouble(AnnealerLayout::coldness)
                .filter(Double::isFinite)
                .sorted()
                .toArray();
        int hot = colds.length == 0 ? 0 : (int) Math.floor(colds[0]);
        int cold = Math.clamp(
                colds.length == 0 ? 0 : (long) Math.ceil(colds[colds.length - 1]), hot + 1, hot + MOST_DECADES);
        Map<Double, String> ticks = new LinkedHashMap<>();
        for (int power = hot; power <= cold; power++) {
            ticks.put((double) power, Math.abs(power) <= 3 ? number(Math.pow(10, -power)) : "1e" + -power);
        }
        boolean cut = cooling.temperatures().stream().anyMatch(temperature -> coldness(temperature) > cold);
        double margin = (cold - hot) / 30.0;
        return new Plot(
                new Plot.Axis(
                        cut ? "Temperature (the last dot: or colder)" : "Temperature",
                        hot - margin,
                        cold + margin,
                        ticks),
                Plot.Axis.around("Energy", cooling.energies().stream()));
    }

    /** Returns the place of the start and of each stretch, as a path writes them. */
    public static List<String> points(Cooling cooling, Plot plot) {
        return IntStream.range(0, cooling.energies().size())
                .filter(at -> Double.isFinite(cooling.energies().get(at)))
                .mapToObj(at -> plot.point(
                        coldness(cooling.temperatures().get(at)),
                        cooling.energies().get(at)))
                .toList();
    }

    public static Plot acceptance(Cooling cooling) {
        double most = Math.max(0.1, Collections.max(cooling.accepted()));
        return new Plot(
                Plot.Axis.of("Step", 0, 1.03 * cooling.steps(), 1),
                Plot.Axis.of("Rises accepted, %", 0, 104 * most, 1));
    }

    /** Returns a bar for each stretch. */
    public static String bars(Cooling cooling, Plot plot) {
        double width = (double) cooling.steps() / cooling.accepted().size();
        return IntStream.range(0, cooling.accepted().size())
                .mapToObj(at -> plot.box(
                        (at + 0.08) * width,
                        (at + 0.92) * width,
                        0,
                        100 * cooling.accepted().get(at)))
                .collect(Collectors.joining());
    }

    public static Plot of(Ranking ranking) {
        List<Ranking.Point> all = Stream.concat(ranking.points().stream(), Stream.of(ranking.better(), ranking.worse()))
                .toList();
        return new Plot(
                Plot.Axis.around("True " + ranking.measure(), all.stream().map(Ranking.Point::objective)),
                Plot.Axis.around("Your energy", all.stream().map(Ranking.Point::energy)));
    }

    /** Returns a path that makes the same mark at each point which has a place. */
    public static String marks(List<Ranking.Point> points, Plot plot, String mark) {
        return points.stream()
                .filter(point -> !Double.isNaN(point.energy()))
                .map(point -> "M" + plot.point(point.objective(), point.energy()) + mark)
                .collect(Collectors.joining());
    }

    private static double coldness(double temperature) {
        return temperature > 0 ? -Math.log10(temperature) : Double.POSITIVE_INFINITY;
    }
}
