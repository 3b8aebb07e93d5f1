/** Judges a student's neighbourhood, energy and schedule. */
@NullMarked
package org.pathmark.family.annealer.judge;

import org.jspecify.annotations.NullMarked;
