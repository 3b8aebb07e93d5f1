/** Turns whatever a student sends into a program that the runner can load, or says why it cannot. */
@NullMarked
package org.pathmark.intake;

import org.jspecify.annotations.NullMarked;
