/** Reading the notices that tell people what has happened. */
@NullMarked
package org.pathmark.course.notice;

import org.jspecify.annotations.NullMarked;
