/** The score table. */
@NullMarked
package org.pathmark.web.gradebook;

import org.jspecify.annotations.NullMarked;
