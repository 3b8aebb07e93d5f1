package org.pathmark.puzzle;

import org.pathmark.api.AStar;
import org.pathmark.api.Annealing;
import org.pathmark.api.Informed;

/** The assignment {@code informed-search}: a heuristic for the 8-puzzle, A*, and simulated annealing. */
public interface InformedSearch extends Informed<Board, SlidingPuzzle>, AStar, Annealing {}
