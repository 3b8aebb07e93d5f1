/** The submission that {@code pathmark doctor} runs. */
@NullMarked
package org.pathmark.probe;

import org.jspecify.annotations.NullMarked;
