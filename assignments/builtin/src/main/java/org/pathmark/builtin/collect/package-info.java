/** The assignment {@code collect-all}. */
@NullMarked
package org.pathmark.builtin.collect;

import org.jspecify.annotations.NullMarked;
