/** The assignment {@code local-search}. */
@NullMarked
package org.pathmark.builtin.local;

import org.jspecify.annotations.NullMarked;
