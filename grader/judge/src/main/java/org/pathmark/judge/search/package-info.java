/** Judges of searches for a path. None compares with a stored run, so every tie-break and successor order passes. */
@NullMarked
package org.pathmark.judge.search;

import org.jspecify.annotations.NullMarked;
