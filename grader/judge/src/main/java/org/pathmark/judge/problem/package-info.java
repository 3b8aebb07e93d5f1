/** The judge of problems that students write. */
@NullMarked
package org.pathmark.judge.problem;

import org.jspecify.annotations.NullMarked;
