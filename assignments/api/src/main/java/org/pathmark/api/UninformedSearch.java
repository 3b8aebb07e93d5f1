package org.pathmark.api;

/** The assignment {@code uninformed-search}: six searches that use no heuristic. */
public interface UninformedSearch
        extends BreadthFirst, DepthFirst, DepthLimited, IterativeDeepening, UniformCost, Bidirectional {}
