/** The assignment {@code fifteen-puzzle}. */
@NullMarked
package org.pathmark.builtin.fifteen;

import org.jspecify.annotations.NullMarked;
