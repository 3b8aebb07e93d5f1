package org.pathmark.api;

/** The assignment {@code local-search}: three kinds of hill climbing, and simulated annealing. */
public interface LocalSearch extends HillClimbing, SidewaysClimbing, RandomRestart, Annealing {}
