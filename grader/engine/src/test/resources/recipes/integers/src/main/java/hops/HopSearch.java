package hops;

import org.pathmark.api.*;

public interface HopSearch extends BreadthFirst, UniformCost, IterativeDeepening {}
