package org.pathmark.authoring;

import java.util.List;
import org.pathmark.maze.CollectAll;
import org.pathmark.maze.Errand;
import org.pathmark.maze.Located;

/**
 * The two methods of {@code CollectAll}: a problem that students write, and a heuristic for their own states.
 *
 * @param model a right solution, whose problem theirs is compared with
 * @param tiers reference heuristics for the model's states, weakest first
 */
public record ErrandPart<S extends Located>(CollectAll<S> model, List<Task> tasks, List<Tier<S, Errand>> tiers)
        implements ProblemPart {
    /** One errand, and the end of its cases' ids. */
    public record Task(String name, Errand errand, boolean hidden) {}
}
