package org.pathmark.authoring;

/** One method that students write, with its instances. */
public sealed interface Part permits HeuristicPart, SearchPart, LocalPart, ErrandPart {}
