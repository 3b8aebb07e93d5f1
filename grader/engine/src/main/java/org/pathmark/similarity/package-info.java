/** Finds submissions that share much of their bytecode. It ranks them for a person to look at, and judges nothing. */
@NullMarked
package org.pathmark.similarity;

import org.jspecify.annotations.NullMarked;
