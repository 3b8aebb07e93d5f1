/** Turns evidence and the key into results. Evidence is untrusted, and no student's or instructor's class is loaded. */
@NullMarked
package org.pathmark.judge;

import org.jspecify.annotations.NullMarked;
