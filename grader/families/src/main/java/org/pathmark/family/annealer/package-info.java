/** Annealers that students design: a neighbourhood, an energy and a schedule. */
@NullMarked
package org.pathmark.family.annealer;

import org.jspecify.annotations.NullMarked;
