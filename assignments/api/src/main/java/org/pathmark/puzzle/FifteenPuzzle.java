package org.pathmark.puzzle;

import org.pathmark.api.IdaStar;
import org.pathmark.api.Informed;
import org.pathmark.api.WeightedAStar;

/** The assignment {@code fifteen-puzzle}: a heuristic for 4×4 boards with any goal, IDA*, and weighted A*. */
public interface FifteenPuzzle extends Informed<Board, SlidingPuzzle>, IdaStar, WeightedAStar {}
