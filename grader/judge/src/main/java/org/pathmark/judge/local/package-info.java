/** Judges of local searches. */
@NullMarked
package org.pathmark.judge.local;

import org.jspecify.annotations.NullMarked;
