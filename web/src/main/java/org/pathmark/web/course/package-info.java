/** The home page, and each assignment's page. */
@NullMarked
package org.pathmark.web.course;

import org.jspecify.annotations.NullMarked;
