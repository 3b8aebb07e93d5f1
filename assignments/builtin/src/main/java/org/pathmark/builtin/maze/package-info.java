/** The assignment {@code maze}. */
@NullMarked
package org.pathmark.builtin.maze;

import org.jspecify.annotations.NullMarked;
