package org.pathmark.authoring;

import java.util.List;

/**
 * A local search. Probe landscapes that suit the algorithm are added to the sites.
 *
 * @param algorithm an interface of the student API, such as {@code Annealing.class}
 */
public record LocalPart(Class<?> algorithm, List<Site> sites) implements Part {
    public static LocalPart of(Class<?> algorithm, Site... sites) {
        return new LocalPart(algorithm, List.of(sites));
    }
}
