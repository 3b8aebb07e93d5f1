/** The assignment {@code informed-search}. */
@NullMarked
package org.pathmark.builtin.informed;

import org.jspecify.annotations.NullMarked;
