package org.pathmark.wire;

/**
 * One call of a search method.
 *
 * @param estimates the supplied heuristic's value for each state
 * @param budget how many expansions the search may make
 */
public record Query(Graph graph, double[] estimates, int start, int budget) {}
