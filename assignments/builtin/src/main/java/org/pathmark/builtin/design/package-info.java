/** The assignment {@code design}. */
@NullMarked
package org.pathmark.builtin.design;

import org.jspecify.annotations.NullMarked;
