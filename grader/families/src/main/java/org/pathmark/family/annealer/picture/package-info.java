/** The pictures of a student's energy and schedule. */
@NullMarked
package org.pathmark.family.annealer.picture;

import org.jspecify.annotations.NullMarked;
