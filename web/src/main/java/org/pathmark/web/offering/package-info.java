/** Assignments as a course offers them. */
@NullMarked
package org.pathmark.web.offering;

import org.jspecify.annotations.NullMarked;
