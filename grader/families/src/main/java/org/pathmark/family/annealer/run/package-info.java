/** Calls a student's neighbourhood, energy and schedule, and anneals with them, in the student's sandbox. */
@NullMarked
package org.pathmark.family.annealer.run;

import org.jspecify.annotations.NullMarked;
