/** Marks by hand through the API and in tables, and their release. */
@NullMarked
package org.pathmark.web.marks;

import org.jspecify.annotations.NullMarked;
