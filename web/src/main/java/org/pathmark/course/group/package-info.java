/** Groups, and the rules by which students form their own. */
@NullMarked
package org.pathmark.course.group;

import org.jspecify.annotations.NullMarked;
