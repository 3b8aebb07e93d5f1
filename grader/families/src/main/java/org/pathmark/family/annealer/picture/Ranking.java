package org.pathmark.family.annealer.picture;

import java.util.List;
import org.pathmark.report.Picture;

/**
 * A student's energy against the objective, with two solutions that it does not put in order.
 *
 * @param measure what the objective is called: "length" or "value"
 */
public record Ranking(String measure, List<Point> points, Point better, Point worse) implements Picture {
    public record Point(double objective, double energy) implements Picture.Row {}

    @Override
    public int weight() {
        return 3000;
    }
}
