/** The assignment {@code uninformed-search}. */
@NullMarked
package org.pathmark.builtin.uninformed;

import org.jspecify.annotations.NullMarked;
