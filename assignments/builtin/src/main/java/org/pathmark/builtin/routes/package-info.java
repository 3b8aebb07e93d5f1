/** The assignment {@code routes}. */
@NullMarked
package org.pathmark.builtin.routes;

import org.jspecify.annotations.NullMarked;
