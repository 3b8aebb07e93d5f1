/** Puts the judges together. */
@NullMarked
package org.pathmark.grading;

import org.jspecify.annotations.NullMarked;
