package org.pathmark.authoring;

import java.util.function.Predicate;
import org.pathmark.api.Informed;

/**
 * A heuristic at least as strong as this one earns this share, from 0 to 1, of the marks for strength.
 *
 * @param applies picks the problems that this heuristic is right for
 */
public record Tier<S, P>(String name, double share, Informed<S, P> heuristic, Predicate<P> applies) {
    public Tier(String name, double share, Informed<S, P> heuristic) {
        this(name, share, heuristic, problem -> true);
    }
}
