/** The pages on which staff mark by hand: the list of work, its sharing, rubrics, and one work beside its rubric. */
@NullMarked
package org.pathmark.web.marking;

import org.jspecify.annotations.NullMarked;
