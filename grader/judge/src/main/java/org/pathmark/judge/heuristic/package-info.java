/** Judges of heuristics. */
@NullMarked
package org.pathmark.judge.heuristic;

import org.jspecify.annotations.NullMarked;
