package org.pathmark.family.annealer.picture;

import java.util.List;
import org.pathmark.report.Picture;

/**
 * How a schedule's runs went, over equal stretches of their steps.
 *
 * @param temperatures at the start, and then in the middle of each stretch
 * @param energies the mean at the start, and then in each stretch
 * @param accepted the share of the proposed rises that was accepted in each stretch
 */
public record Cooling(int steps, List<Double> temperatures, List<Double> energies, List<Double> accepted)
        implements Picture {
    @Override
    public int weight() {
        return 5000;
    }
}
