/** Turns an annealer's part into checks, in the staff sandbox. */
@NullMarked
package org.pathmark.family.annealer.build;

import org.jspecify.annotations.NullMarked;
