/** Compiles students' sources. It runs none of them, in a sandbox of its own that stays warm. */
@NullMarked
package org.pathmark.compile;

import org.jspecify.annotations.NullMarked;
