package org.pathmark.authoring;

import java.util.List;
import org.pathmark.api.Problem;

/**
 * The method {@code heuristic}. Both types print their values with {@code toString} and read them back with a static
 * {@code parse(String)}; that is how real states reach a student's code.
 *
 * @param tiers the reference heuristics that set the marks for strength, weakest first
 */
public record HeuristicPart<S, P extends Problem<S>>(
        Class<S> stateType, Class<P> problemType, List<Instance<S, P>> instances, List<Tier<S, P>> tiers)
        implements Part {}
