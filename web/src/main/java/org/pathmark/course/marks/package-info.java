/** Giving marks by hand. */
@NullMarked
package org.pathmark.course.marks;

import org.jspecify.annotations.NullMarked;
