/** The work behind the queue: taking turns, grading, retrying, and recording results. */
@NullMarked
package org.pathmark.web.work;

import org.jspecify.annotations.NullMarked;
