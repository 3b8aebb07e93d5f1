package org.pathmark.judge.search;

import java.util.function.Predicate;
import org.pathmark.judge.LikelyCause;

/** A known mistake, and a test of whether a search that made it could have produced a run. */
record Suspect(LikelyCause cause, Predicate<SearchRun> explains) {}
